title: Mana Reflection doubles a Forest's mana as a replacement
why: The add line holds the mana that was really made, and names what changed it.
requirements: [add-matches-text, add-cause]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 31
  pools: {PlayerA: '{G}{G}'}
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{G}{G}'}
