title: Both players have the same name
why: The names must differ, and the fault is on Player2.
requirements: [tag-values]
expect: invalid
lines: [7]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
