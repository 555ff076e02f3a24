title: Half of a payment has an unknown cause
why: A line with an unknown cause may complete a payment that another line began.
requirements: [cost-line-paid, pay-cause]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 43
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{R}'}
