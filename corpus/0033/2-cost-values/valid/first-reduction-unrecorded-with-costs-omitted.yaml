title: A stray cost line for Flame Javelin stands in a record that omits costs
why: Omits waives the same requirements as Partial, so the first old value is not compared with the announcements.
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
