title: A replacement is a question mark
why: A replacement is an ID.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/1-syntax/valid/damage-is-prevented
