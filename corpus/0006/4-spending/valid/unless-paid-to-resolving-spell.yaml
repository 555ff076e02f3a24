title: Force Spike's demand is paid as it resolves
why: The payment names the resolving spell's cost, but it comes after the casting and so does not exceed that spell's
  total.
requirements: [pay-cause, cost-line-paid]
rules: ['118.12', 601.2f, 601.2h]
expect: valid
replay:
- line: 60
  pools: {PlayerB: ''}
  objects:
    '#6': {paid: '{U}{U}'}
- line: 75
  pools: {PlayerA: '', PlayerB: ''}
  objects:
    '#6': {paid: '{U}{U}{C}'}
    '#3': {paid: '{G}'}
