title: Rhys the Redeemed's tax is added to the announced {W}
why: The first old value is the printed cost as announced, with no tax in it.
requirements: [first-cost-matches-card]
rules: [601.2f, '903.8']
expect: valid
replay:
- line: 41
  objects:
    '#1':
      costs: ['{W}', '{2}{W}']
