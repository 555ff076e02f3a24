title: A priority clock is a number of seconds
why: A clock has the form of a time.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/player-and-round-clocks
