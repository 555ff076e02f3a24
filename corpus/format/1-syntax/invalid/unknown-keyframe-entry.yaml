title: A keyframe has an unknown kind of entry
why: The list of entries is closed.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/player-and-round-clocks
