title: A record that omits mana has a cost line and no payment
why: A writer that never records mana is not held to the total.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 41
  pools: {PlayerA: ''}
  objects:
    '#3':
      paid: ''
      costs: ['{R}', '{1}{R}']
