title: An old life total is 1 too high
why: PlayerA has 18 life, so the line cannot start from 19.
requirements: [old-values-match]
expect: invalid
lines: [26]
check: 10
twin: format/10-old-values/valid/life-changes-follow-each-other
