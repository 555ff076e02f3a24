title: A spell in the draw step is paid with mana made in that step
why: What was lost as the upkeep ended plays no part in a later payment.
requirements: [pay-from-pool]
rules: ['106.4', 118.3a]
expect: valid
replay:
- line: 48
  pools: {PlayerA: ''}
  objects:
    '#3': {paid: '{R}'}
