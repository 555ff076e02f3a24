title: The second game's tags stop after the eleventh
why: Each game needs all twelve tags, and the fault is on that game's first line.
requirements: [tag-order]
expect: invalid
lines: [30]
check: 1
twin: format/1-syntax/valid/two-games-in-one-file
