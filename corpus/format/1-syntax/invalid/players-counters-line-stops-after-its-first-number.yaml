title: A player's counters line stops after its first number
why: The line needs an arrow next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/10-old-values/valid/player-values-jump-after-incomplete
