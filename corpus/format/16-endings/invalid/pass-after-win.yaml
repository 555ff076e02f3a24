title: A player passes after a win
why: A win line ends the game.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/first-player-wins-by-disconnection
