title: Lightning Bolt under Thalia and Trinisphere is paid with three mana
why: Of several cost lines, the last gives the total.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 45
  pools: {PlayerA: ''}
  objects:
    '#3':
      paid: '{R}{C}{C}'
      costs: ['{R}', '{1}{R}', '{2}{R}']
