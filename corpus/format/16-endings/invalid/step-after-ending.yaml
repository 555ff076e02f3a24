title: A step begins after a concession
why: Structure lines are statements too.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/second-player-concedes
