title: The first of two games has the wrong result line
why: Every game's result line is checked, not only the file's last line.
requirements: [result-line-matches-tag]
expect: invalid
lines: [20]
check: 2
twin: format/2-result/valid/each-game-has-its-own-result
