title: Propaganda's tax is paid as the cost of the opponent's permanent
why: A cost may belong to an object that is neither being cast nor on the stack.
requirements: [pay-cause]
rules: [508.1h, 601.2h]
expect: valid
replay:
- line: 36
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#3': {paid: '{C}{C}'}
    '#1': {paid: ''}
