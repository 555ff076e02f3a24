title: A player's poison is written as a counters line
why: Poison has a statement of its own.
requirements: [counter-names]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/player-gets-poison
