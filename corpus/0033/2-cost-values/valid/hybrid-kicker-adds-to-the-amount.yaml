title: Zethi kicked once announces the kicker's symbol and pays four mana
why: A chosen additional cost may bring a hybrid symbol and more mana than the printed cost.
requirements: [announced-card-cost-paid]
rules: ['118.8', 601.2f, 601.2h]
expect: valid
replay:
- line: 51
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{W}{U}{U}{C}'
      life_paid: 0
      symbols: ['{W/U} {U}']
