title: A player entry stops after the word clock
why: The line needs a time next.
requirements: [statement-syntax]
expect: invalid
lines: [23]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
