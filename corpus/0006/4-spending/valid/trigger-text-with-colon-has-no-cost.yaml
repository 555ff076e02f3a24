title: A trigger's description has mana before a colon
why: A triggered ability has no activation cost, however its source words it, so nothing is owed when it goes on the stack.
requirements: [pay-total]
rules: [601.2f, 601.2h, 702.21a]
expect: valid
replay:
- line: 40
  objects:
    '#6': {paid: ''}
- line: 54
  pools: {PlayerA: ''}
  objects:
    '#6': {paid: '{C}{C}'}
