title: A variation with its own payment stands between a cast and its target
why: The variation's lines neither pay anything nor end the casting.
requirements: [cost-line-paid, pay-from-pool]
rules: ['106.4', 118.3a, 601.2f, 601.2h]
expect: valid
replay:
- line: 39
  pools: {PlayerA: ''}
  objects:
    '#3': {paid: ''}
- line: 47
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{R}{C}'}
