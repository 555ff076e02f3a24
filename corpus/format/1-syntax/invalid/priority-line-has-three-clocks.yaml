title: A priority line has three clocks
why: There is one clock for each player.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
