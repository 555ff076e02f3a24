title: The first of two games has no ending
why: The second game's ending does not count for the first.
requirements: [game-has-ending]
expect: invalid
lines: [20]
check: 16
twin: format/2-result/valid/each-game-has-its-own-result
