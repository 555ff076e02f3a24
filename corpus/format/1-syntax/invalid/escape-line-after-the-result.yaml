title: An escape line follows the last result line
why: Escape lines belong to a body, and nothing follows the last game.
requirements: [file-layout]
expect: invalid
lines: [22]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
