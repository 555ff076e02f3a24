title: The second player loses and the result is a draw
why: Only a game-draw line implies a draw.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/second-player-loses-on-time
