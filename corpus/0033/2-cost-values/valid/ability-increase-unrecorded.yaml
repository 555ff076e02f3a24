title: An ability announced as life pays four mana in a record with partial costs
why: Unrecorded increases may explain mana beyond the announced cost.
requirements: [announced-ability-cost-paid]
rules: [601.2f, 601.2h]
expect: valid
replay:
- line: 46
  objects:
    '#6':
      paid: '{C}{C}{C}{C}'
      life_paid: 2
      costs: []
