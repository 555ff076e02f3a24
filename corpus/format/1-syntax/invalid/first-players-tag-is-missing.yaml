title: The first player's tag is missing
why: The checks on Player2 and Perspective read it, and have to cope without it.
requirements: [tag-order]
expect: invalid
lines: [6]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
