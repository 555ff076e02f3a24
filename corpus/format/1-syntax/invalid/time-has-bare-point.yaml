title: A time has a point and no decimals
why: A fraction has at least one digit.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/last-line-is-later
