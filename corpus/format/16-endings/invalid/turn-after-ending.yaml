title: A turn begins after a concession
why: A new turn does not reopen the game.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/second-player-concedes
