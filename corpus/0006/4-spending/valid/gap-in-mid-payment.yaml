title: The record has a gap after half of a payment
why: The rest of the payment may be among the missing lines.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 42
  pools: {PlayerA: '{C}{C}'}
  objects:
    '#3': {paid: '{R}'}
