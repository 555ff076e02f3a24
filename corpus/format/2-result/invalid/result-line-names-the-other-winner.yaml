title: The result line gives the win to the player who conceded
why: The tag agrees with the ending, so the fault is on the result line alone.
requirements: [result-line-matches-tag]
expect: invalid
lines: [26]
check: 2
twin: format/16-endings/valid/second-player-concedes
