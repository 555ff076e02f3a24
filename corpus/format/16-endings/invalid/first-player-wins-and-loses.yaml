title: The first player wins and the result is 0-1
why: A win line names the winner.
requirements: [result-follows-ending]
expect: invalid
lines: [8]
check: 16
twin: format/16-endings/valid/first-player-wins-by-disconnection
