title: A player gets a counter with a capital inside its name
why: No letter of the name is uppercase.
requirements: [counter-names]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/player-gets-energy
