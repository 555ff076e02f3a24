title: Selesnya Evangel pays its mana and taps another creature
why: The cost names both, and each has its line.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 38
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#5': {paid: '{G}'}
