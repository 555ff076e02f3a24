title: An artifact tapped for improvise pays Dismember's {1}
why: A tap caused by the spell's cost makes up for the one mana not paid.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h, 702.126a]
cards: [Dismember]
expect: valid
replay:
- line: 52
  objects:
    '#1':
      paid: '{B}{B}'
      life_paid: 0
      symbols: ['{B/P} {B}', '{B/P} {B}']
