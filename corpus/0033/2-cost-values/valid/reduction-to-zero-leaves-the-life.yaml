title: Goblin Electromancer reduces Dismember paid with life to {0}
why: With a cost line, the announced cost is no longer the amount of mana owed. The life is untouched.
requirements: [announced-card-cost-paid, first-cost-matches-card]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 37
  life: {PlayerA: 16}
  objects:
    '#1':
      paid: ''
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
      costs: ['{1}', '{0}']
