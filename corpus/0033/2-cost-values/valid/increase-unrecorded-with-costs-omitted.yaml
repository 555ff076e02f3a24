title: Dismember pays Thalia's extra mana in a record that omits costs
why: A source that writes no cost lines may show more mana paid than was announced.
requirements: [announced-card-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 41
  life: {PlayerA: 16}
  objects:
    '#1':
      paid: '{C}{C}'
      life_paid: 4
      costs: []
