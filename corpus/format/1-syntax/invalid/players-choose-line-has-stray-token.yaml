title: A player's choose line has a stray token at its end
why: The statement is complete before secretly, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/player-chooses-for-a-spell
