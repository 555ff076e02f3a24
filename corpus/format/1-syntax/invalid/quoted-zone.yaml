title: A zone is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/commander-cast-from-command-zone
