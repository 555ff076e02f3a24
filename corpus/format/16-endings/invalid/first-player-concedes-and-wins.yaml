title: The first player concedes and the result is 1-0
why: A concession by Player1 is a win for Player2.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/first-player-concedes
