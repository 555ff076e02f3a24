title: Flame Javelin announced as {2}, {R} and {2} is paid with five mana
why: A symbol announced as {2} is owed as two mana of any type.
requirements: [announced-card-cost-paid]
rules: [107.4e, 601.2f, 601.2h]
cards: [Flame Javelin]
expect: valid
replay:
- line: 53
  pools: {PlayerA: ''}
  objects:
    '#1':
      paid: '{R}{R}{R}{C}{C}'
      life_paid: 0
      symbols: ['{2/R} {2}', '{2/R} {R}', '{2/R} {2}']
