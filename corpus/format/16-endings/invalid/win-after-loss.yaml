title: A win line follows the other player's loss
why: One line ends a game, even if a second would agree with it.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/second-player-loses-on-time
