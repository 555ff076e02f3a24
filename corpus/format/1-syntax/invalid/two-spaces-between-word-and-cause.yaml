title: A day line has two spaces between a word and a cause
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/5-causes/valid/night-turns-to-day
