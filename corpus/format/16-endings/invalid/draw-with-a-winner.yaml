title: The game is drawn and the result is 1-0
why: A game-draw line implies 1/2-1/2.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/game-is-drawn-on-time
