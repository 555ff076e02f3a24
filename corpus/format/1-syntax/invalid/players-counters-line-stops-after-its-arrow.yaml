title: A player's counters line stops after its arrow
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/10-old-values/valid/player-values-jump-after-incomplete
