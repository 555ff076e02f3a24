title: A player entry stops after the word counters
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/10-old-values/valid/player-counts-follow-each-other
