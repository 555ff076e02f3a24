title: An owner is unknown
why: A player is always a string.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/strings-are-empty
