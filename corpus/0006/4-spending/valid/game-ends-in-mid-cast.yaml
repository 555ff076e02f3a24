title: A player concedes between the total cost and its payment
why: The game ends before the casting does, so the missing payment is no fault.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 39
  pools: {PlayerA: '{R}'}
  objects:
    '#3':
      paid: ''
      costs: ['{R}', '{1}{R}']
