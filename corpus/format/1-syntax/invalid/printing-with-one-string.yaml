title: A printing has only a set
why: A printing is two strings.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/cascade-casts-from-exile
