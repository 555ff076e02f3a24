title: Each player has a deck line
why: A game has one deck line, and the pregame follows it.
requirements: [section-order]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
