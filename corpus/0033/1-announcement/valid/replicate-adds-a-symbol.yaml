title: Gut Shot with replicate announces two symbols
why: Djinn Illuminatus adds a cost equal to the printed one. A chosen cost may bring symbols of its own.
requirements: [announcements-match-card]
rules: [601.2b, '118.8']
cards: [Gut Shot]
expect: valid
replay:
- line: 42
  objects:
    '#1':
      symbols: ['{R/P} {R}', '{R/P} life']
      paid: '{R}'
      life_paid: 2
