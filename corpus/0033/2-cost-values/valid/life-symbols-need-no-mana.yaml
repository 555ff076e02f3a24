title: Dismember announced with life twice is paid with one mana
why: With no cost line, the mana owed is the printed cost without the symbols announced as life.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
cards: [Dismember]
expect: valid
replay:
- line: 40
  pools: {PlayerA: '{C}'}
  life: {PlayerA: 16}
  objects:
    '#1':
      paid: '{C}'
      life_paid: 4
      symbols: ['{B/P} life', '{B/P} life']
      costs: []
