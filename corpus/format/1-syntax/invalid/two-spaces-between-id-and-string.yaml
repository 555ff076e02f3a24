title: A resolve line has two spaces between an ID and a string
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/18-types/valid/creature-resolves-with-types-and-pt
