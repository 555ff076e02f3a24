title: A required keyword is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/strings-are-empty
