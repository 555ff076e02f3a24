title: Monstrous Carabid is cycled for one mana
why: The activation cost starts inside the parenthesis, so the symbol after the keyword is not counted again.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h, 702.29a]
expect: valid
replay:
- line: 38
  pools: {PlayerA: ''}
  objects:
    '#4':
      paid: '{B}'
      life_paid: 0
      symbols: ['{B/R} {B}']
