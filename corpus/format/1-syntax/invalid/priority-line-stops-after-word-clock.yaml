title: A priority line stops after the word clock
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
