title: Birds of Paradise adds {B}
why: The text names no symbol, and allows each of the five colours.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{B}'}
