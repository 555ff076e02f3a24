title: A string holds a CR with no LF
why: A lone CR ends no line and is a control character.
requirements: [no-control-characters]
invisible: [control]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
