title: A stray cost line for Flame Javelin stands in a record that omits costs
why: With costs in Omits, as in Partial, an earlier change may have no line. So the first old value is not compared with
  the announcements, even though one cost line is written.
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
