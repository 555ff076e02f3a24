title: A new emblem has no player after owner
why: An emblem's owner is written, and is not taken from its cause.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/emblem-with-unknown-text
