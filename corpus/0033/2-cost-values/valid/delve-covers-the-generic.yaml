title: A card delved through Teval pays Dismember's {1}
why: An exile caused by the spell's cost makes up for missing mana, with no tap involved.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h, 702.66a]
expect: valid
replay:
- line: 50
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{B}{B}'
      life_paid: 0
      symbols: ['{B/P} {B}', '{B/P} {B}']
