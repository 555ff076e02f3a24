title: The second game's result line repeats the first game's
why: Each game is checked against its own tag.
requirements: [result-line-matches-tag]
expect: invalid
lines: [41]
check: 2
twin: format/2-result/valid/each-game-has-its-own-result
