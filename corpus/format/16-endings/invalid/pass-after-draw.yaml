title: A player passes after a draw
why: A game-draw line ends the game.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/game-is-drawn-on-time
