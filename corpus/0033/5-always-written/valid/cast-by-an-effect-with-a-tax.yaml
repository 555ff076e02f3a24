title: Omnispell Adept casts Dismember, which pays only Thalia's {1}
why: A cast that another object causes need not use the printed cost.
requirements: [card-symbols-announced, first-cost-matches-card, announcements-match-card]
rules: ['118.9', 601.2b, 601.2f]
expect: valid
replay:
- line: 63
  objects:
    '#1':
      paid: '{C}'
      life_paid: 0
      symbols: []
      costs: ['{0}', '{1}']
