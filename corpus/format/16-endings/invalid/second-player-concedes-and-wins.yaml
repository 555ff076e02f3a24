title: The second player concedes and the result is 0-1
why: A concession by Player2 is a win for Player1.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/second-player-concedes
