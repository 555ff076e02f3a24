title: Dismember's {1} is paid by a line whose cause is unknown
why: An unknown cause may be this spell's cost, so the payment is not short.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{C}'}
  life: {PlayerA: 16}
  objects:
    '#1': {paid: '', life_paid: 4}
