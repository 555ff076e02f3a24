title: Flame Javelin announced with {2} twice starts at {3}{R}
why: Two payments of {2} need four generic mana in the first old value.
requirements: [first-cost-has-payments]
rules: [107.4e, 601.2f]
expect: invalid
lines: [35-48]
twin: 0033/2-cost-values/valid/two-generic-payments-add-up
