title: A time has four decimals
why: A fraction has at most three digits.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/last-line-is-later
