title: A record with partial costs misses the first increase to an ability
why: The costs family waives the first old value for abilities as well.
requirements: [first-cost-matches-ability]
rules: [601.2f, 602.2b]
expect: valid
replay:
- line: 47
  objects:
    '#6':
      paid: '{C}{C}{C}{C}'
      life_paid: 2
      costs: ['{2}', '{4}']
