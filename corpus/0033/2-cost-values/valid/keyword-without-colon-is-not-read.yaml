title: Lashwrithe's equip ability is paid with the two {B} announced
why: The cost that follows a keyword is the activation cost, and the payment meets it.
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
