title: Urza's Tower adds three beside the Mine and the Power Plant
why: A sentence with "instead" gives a second outcome.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
expect: valid
replay:
- line: 34
  objects:
    '#4':
      added:
      - {player: PlayerA, mana: '{C}{C}{C}'}
