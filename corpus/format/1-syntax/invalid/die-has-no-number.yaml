title: A die has no number
why: A die is the letter d and its sides.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/one-sided-die
