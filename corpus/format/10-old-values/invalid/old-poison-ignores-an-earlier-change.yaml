title: An old poison count ignores the previous poison line
why: The first poison line made the count 1.
requirements: [old-values-match]
expect: invalid
lines: [30]
check: 10
twin: format/10-old-values/valid/player-counts-follow-each-other
