title: A payment by an unknown cause falls inside a fully paid cast
why: It may belong to something else, here a Signet, so it does not make the spell overpaid.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 43
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{W}{R}'}
    '#6': {paid: ''}
