title: Lashwrithe's equip ability is paid with the two {B} announced
why: A keyword with no colon has no activation cost, which is not the same as a cost of nothing.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h, 702.6a]
expect: valid
replay:
- line: 44
  objects:
    '#5':
      paid: '{B}{B}'
      life_paid: 0
      symbols: ['{B/P} {B}', '{B/P} {B}']
