title: The second clock on a priority line has no player
why: Each of the two times follows its player's name.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/player-and-round-clocks
