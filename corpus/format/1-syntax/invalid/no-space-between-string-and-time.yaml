title: A priority line has no space between a string and a time
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
