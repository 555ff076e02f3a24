title: A goad line has a stray token at its end
why: The statement is complete before "PlayerA", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/5-causes/valid/creature-goaded-by-a-spell
