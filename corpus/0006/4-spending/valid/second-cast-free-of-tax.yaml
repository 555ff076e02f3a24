title: Lightning Bolt kills Thalia and is cast again for one mana
why: The first cast's cost line does not set the total of the second.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 46
  objects:
    '#3':
      paid: '{R}{C}'
      costs: ['{R}', '{1}{R}']
- line: 65
  pools: {PlayerA: '{C}'}
  objects:
    '#3': {paid: '{R}'}
