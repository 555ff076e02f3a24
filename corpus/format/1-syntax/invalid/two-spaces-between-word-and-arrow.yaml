title: A move line has two spaces between a word and an arrow
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/9-zones/valid/card-drawn-from-the-library
