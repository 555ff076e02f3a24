title: A player passes after a loss
why: A lose line ends the game.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/second-player-loses-on-time
