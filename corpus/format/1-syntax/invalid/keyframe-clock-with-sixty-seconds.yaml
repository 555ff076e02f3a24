title: A keyframe clock has 60 seconds
why: A clock's seconds run to 59, as a line's do.
requirements: [statement-syntax]
expect: invalid
lines: [23]
check: 1
twin: format/1-syntax/valid/player-and-round-clocks
