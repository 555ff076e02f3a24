title: A transform line has a stray token at its end
why: The statement is complete before "Insectile Aberration", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/5-causes/valid/trigger-looks-reveals-and-transforms
