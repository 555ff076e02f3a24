title: An Arena record pays two mana for Divination beside Goblin Electromancer
why: With no cost line, the held card is all that explains the discount.
requirements: [spell-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 43
  objects:
    '#1': {paid: '{U}{U}'}
