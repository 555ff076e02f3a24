title: An incomplete line follows a concession
why: Nothing can be missing after the end.
requirements: [nothing-after-ending]
expect: invalid
lines: [26]
check: 16
twin: format/16-endings/valid/second-player-concedes
