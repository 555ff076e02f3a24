title: An old life total is 1 too low
why: PlayerB has 15 life, so the line cannot start from 14.
requirements: [old-values-match]
expect: invalid
lines: [25]
check: 10
twin: format/10-old-values/valid/life-changes-follow-each-other
