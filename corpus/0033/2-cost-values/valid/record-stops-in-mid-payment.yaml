title: The record stops when Kitchen Finks is partly paid for
why: The rest of the payment may be among the missing events.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 45
  pools: {PlayerA: '{C}{C}'}
  objects:
    '#1': {paid: '{W}{G}'}
