title: The tags stop after the eleventh
why: When the tags run out, the fault is on the game's first line.
requirements: [tag-order]
expect: invalid
lines: [1]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
