title: A choice is of an unknown kind
why: The list of choices is closed.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/number-and-secret-choices
