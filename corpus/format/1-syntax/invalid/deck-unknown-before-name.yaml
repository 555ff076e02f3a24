title: A deck line has unknown before its name
why: The name comes first.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
