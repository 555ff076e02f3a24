title: Simian Spirit Guide's exile has an unknown cause
why: The ability has no line that names its cost, and the one move with a question mark is enough.
requirements: [mana-ability-cost-recorded, mana-cost-has-cause]
rules: [601.2h, 602.2b]
expect: valid
replay:
- line: 30
  pools: {PlayerA: '{R}', PlayerB: ''}
  objects:
    '#2':
      source: '#1'
      added:
      - {player: PlayerA, mana: '{R}'}
