title: An event stands under a priority line
why: A priority line holds only a stack line.
requirements: [nesting]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/player-and-round-clocks
