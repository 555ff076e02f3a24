title: Cankerbloom chooses a mode and pays its cost
why: The activation cost is the same for every mode.
requirements: [pay-total]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#4': {paid: '{G}'}
