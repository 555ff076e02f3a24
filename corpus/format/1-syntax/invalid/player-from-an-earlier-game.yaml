title: The third game names the first game's opponent
why: Only the players of a game's own tags count.
requirements: [known-players]
expect: invalid
lines: [63]
check: 1
twin: format/1-syntax/valid/three-games-with-different-players
