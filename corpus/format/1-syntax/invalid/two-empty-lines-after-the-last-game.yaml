title: Two empty lines follow the last game
why: Empty lines only separate games.
requirements: [file-layout]
expect: invalid
lines: [22, 23]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
