title: A priority line has one player's clock
why: It gives both clocks or neither.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/1-syntax/valid/player-and-round-clocks
