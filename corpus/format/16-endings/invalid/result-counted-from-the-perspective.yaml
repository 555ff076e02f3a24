title: The result is counted from the player whose view is recorded
why: The first figure is Player1's, whoever has the perspective.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/result-is-counted-from-player1
