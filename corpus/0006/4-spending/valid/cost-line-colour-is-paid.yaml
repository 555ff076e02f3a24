title: A taxed Lightning Bolt is paid {R}{G}
why: The last cost value gives the colours as well as the amount.
requirements: [pay-colors, cost-line-paid]
rules: ['107.4', 601.2h, 601.2f]
expect: valid
replay:
- line: 43
  objects:
    '#1':
      paid: '{R}{G}'
      costs: ['{R}', '{1}{R}']
