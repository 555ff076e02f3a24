title: A player entry stops after its text
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [22]
check: 1
twin: format/10-old-values/valid/player-counts-follow-each-other
