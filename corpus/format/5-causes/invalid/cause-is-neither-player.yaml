title: A move is caused by someone who is not in the game
why: A player who is a cause must be Player1 or Player2.
requirements: [cause-exists]
expect: invalid
lines: [35]
check: 5
twin: format/5-causes/valid/player-as-a-cause
