title: Gaea's Cradle adds {G}{G} for two creatures
why: The text shows one symbol, and "for each" allows any number of it.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 34
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{G}{G}'}
