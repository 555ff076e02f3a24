title: An old life total is the other player's
why: 12 is PlayerB's total; PlayerA's is 18.
requirements: [old-values-match]
expect: invalid
lines: [26]
check: 10
twin: format/10-old-values/valid/life-changes-follow-each-other
