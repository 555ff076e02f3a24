title: A clock time has characters before it
why: The whole token has to have the form, not just its end.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
