title: Six delved cards and one mana pay for a reduced Treasure Cruise
why: A move to exile caused by the spell's cost makes up for mana.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h, 702.66a]
expect: valid
replay:
- line: 54
  pools: {PlayerA: ''}
  objects:
    '#3':
      paid: '{U}'
      costs: ['{7}{U}', '{6}{U}']
