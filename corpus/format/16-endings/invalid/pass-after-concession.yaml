title: A player passes after a concession
why: A concede line ends the game.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/second-player-concedes
