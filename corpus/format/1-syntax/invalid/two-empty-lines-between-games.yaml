title: Two empty lines separate two games
why: Exactly one empty line separates games.
requirements: [file-layout]
expect: invalid
lines: [29, 30]
check: 1
twin: format/1-syntax/valid/two-games-in-one-file
