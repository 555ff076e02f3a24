title: A player's counters line has a stray token at its end
why: The statement is complete before "energy", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/10-old-values/valid/player-values-jump-after-incomplete
