title: A time's minutes have a leading zero
why: Minutes are not padded.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/last-line-is-later
