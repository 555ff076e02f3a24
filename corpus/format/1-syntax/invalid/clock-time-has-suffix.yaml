title: A clock time has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/clocks-have-fractions-and-hours-of-their-own
