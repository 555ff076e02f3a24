title: A record with partial costs shows only Trinisphere's change to Dismember
why: An earlier change may be unrecorded, so the first old value need not be the announced cost.
requirements: [first-cost-matches-card]
rules: [601.2f]
expect: valid
replay:
- line: 49
  life: {PlayerA: 16}
  objects:
    '#1':
      paid: '{U}{C}{C}'
      life_paid: 4
      costs: ['{2}', '{3}']
