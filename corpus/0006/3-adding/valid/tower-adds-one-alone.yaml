title: Urza's Tower alone adds one
why: The first outcome stays allowed when a later sentence offers another.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 30
  objects:
    '#2':
      added:
      - {player: PlayerA, mana: '{C}'}
