title: A roll is negative
why: A result has no sign.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/times-beyond-an-hour
