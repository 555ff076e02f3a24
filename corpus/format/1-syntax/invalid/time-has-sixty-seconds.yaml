title: A time has 60 seconds
why: Seconds run from 00 to 59.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/last-line-is-later
