title: Gilded Lotus adds {R}{R}{R}
why: The amount is given as a word.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{R}{R}{R}'}
