title: A time has one digit of seconds
why: Seconds have two digits.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/last-line-is-later
