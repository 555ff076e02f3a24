title: The second player wins and the result is an asterisk
why: Once a line ends the game, the result is known.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/second-player-wins-by-disconnection
