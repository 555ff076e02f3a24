title: A string's last quote is escaped
why: An escaped quote does not close a string.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
