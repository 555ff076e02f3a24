title: Jasmine Boreal is cast from the command zone for her printed cost
why: A first cast from there has no tax.
requirements: [spell-cost-paid, pay-colors]
rules: [601.2f, 601.2h, '107.4', '903.8']
expect: valid
replay:
- line: 46
  objects:
    '#1': {paid: '{W}{G}{G}{G}{G}'}
