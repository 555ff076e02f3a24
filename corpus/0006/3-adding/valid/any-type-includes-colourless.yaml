title: Reflecting Pool adds {C} beside Wastes
why: Any type, unlike any colour, takes in colourless.
requirements: [add-matches-text]
rules: ['106.3', '106.4', 106.1b]
expect: valid
replay:
- line: 32
  objects:
    '#3':
      added:
      - {player: PlayerA, mana: '{C}'}
