title: The result line is an asterisk and the tag is a win
why: An asterisk matches only an asterisk.
requirements: [result-line-matches-tag]
expect: invalid
lines: [26]
check: 2
twin: format/16-endings/valid/second-player-concedes
