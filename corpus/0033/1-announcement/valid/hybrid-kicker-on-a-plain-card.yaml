title: Zethi announces the hybrid symbol of her multikicker
why: A chosen additional cost may bring a hybrid symbol to a card that prints none, and more mana than the printed cost.
requirements: [announcements-match-card, announced-card-cost-paid]
rules: [601.2b, '118.8', 601.2f, 601.2h]
cards: ['Zethi, Arcane Blademaster']
expect: valid
replay:
- line: 51
  objects:
    '#1':
      symbols: ['{W/U} {U}']
      paid: '{W}{W}{U}{U}'
