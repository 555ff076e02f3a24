title: A time has hours
why: Long times are written in minutes.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/last-line-is-later
