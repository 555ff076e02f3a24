title: An effect has neither text nor question mark
why: The one string is the source's name.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/damage-is-prevented
