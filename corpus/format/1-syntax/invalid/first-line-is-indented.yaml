title: The body's first line is indented
why: It has no parent.
requirements: [nesting]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
