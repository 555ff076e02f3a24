title: A die's size has a leading zero
why: The number after d is spelled like any other number.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/one-sided-die
