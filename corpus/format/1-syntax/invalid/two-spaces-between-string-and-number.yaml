title: A player's counters line has two spaces between a string and a number
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/10-old-values/valid/player-values-jump-after-incomplete
