title: Dismember paid with life costs {3} under Trinisphere
why: Life is not mana, so Trinisphere sees a cost of {1}. The player pays three mana and 4 life.
requirements: [first-cost-matches-card, announced-card-cost-paid, cost-line-paid]
rules: [601.2f, 601.2h, 107.4f]
cards: [Dismember]
report: https://github.com/Card-Forge/forge/issues/7152
expect: valid
replay:
- line: 48
  pools: {PlayerA: ''}
  life: {PlayerA: 16}
  objects:
    '#1':
      paid: '{U}{C}{C}'
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
      costs: ['{1}', '{3}']
