title: A deck line names no player
why: The player is required.
requirements: [statement-syntax]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
