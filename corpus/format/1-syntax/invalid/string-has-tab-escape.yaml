title: A string uses a tab escape
why: The only escapes are for a quote, a backslash and a new line.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
