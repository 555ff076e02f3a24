title: Dismember is paid the three mana that were announced
why: Nothing in the game could change the cost, so exactly the announced cost is paid, and spare mana stays in the pool.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: valid
replay:
- line: 51
  pools: {PlayerA: '{C}'}
  life: {PlayerA: 20}
  objects:
    '#1':
      paid: '{B}{B}{C}'
      life_paid: 0
      symbols: ['{B/P} {B}', '{B/P} {B}']
      costs: []
