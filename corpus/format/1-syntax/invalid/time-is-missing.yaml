title: A body line has no time
why: Every body line but an escape line starts with a time.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/last-line-is-later
