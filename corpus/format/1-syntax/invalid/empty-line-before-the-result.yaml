title: An empty line stands before the result line
why: The result line directly follows the body.
requirements: [file-layout]
expect: invalid
lines: [21, 22]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
