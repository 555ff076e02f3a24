title: A round-clock entry has no space between a word and a time
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
