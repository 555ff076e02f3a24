title: A record with partial costs misses the first reduction of Flame Javelin
why: An unrecorded reduction may have removed part of an announced payment.
requirements: [first-cost-has-payments, first-cost-matches-card]
rules: [601.2f]
expect: valid
replay:
- line: 49
  objects:
    '#1':
      paid: '{R}{C}{C}'
      life_paid: 0
      symbols: ['{2/R} {2}', '{2/R} {R}', '{2/R} {2}']
      costs: ['{3}{R}', '{2}{R}']
