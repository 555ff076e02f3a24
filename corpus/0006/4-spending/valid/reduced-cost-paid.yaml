title: Pyretic Ritual with Goblin Electromancer is paid with one mana
why: The total may be less than the printed cost.
requirements: [cost-line-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 41
  pools: {PlayerA: '{R}'}
  objects:
    '#3':
      paid: '{R}'
      costs: ['{1}{R}', '{R}']
