title: The result line has a comment
why: The result stands alone on its line.
requirements: [file-layout]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
