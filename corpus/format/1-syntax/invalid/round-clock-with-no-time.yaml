title: A round clock has no time
why: The reading is required.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/player-and-round-clocks
