title: Flame Javelin announced with {2} twice is paid with three mana
why: Three red mana would do for another announcement, but this one comes to five.
requirements: [announced-card-cost-paid]
rules: [107.4e, 601.2f, 601.2h]
cards: [Flame Javelin]
expect: invalid
lines: [35-53]
twin: 0033/2-cost-values/valid/two-generic-payments-cost-two-each
