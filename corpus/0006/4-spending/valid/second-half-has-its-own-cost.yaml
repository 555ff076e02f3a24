title: Ice is paid {1}{U}, which is not the cost of Fire
why: The cost of one face says nothing about the other.
requirements: [spell-cost-paid, pay-colors]
rules: [601.2f, 601.2h, '107.4']
expect: valid
replay:
- line: 42
  objects:
    '#1': {paid: '{U}{U}'}
