title: A copy of an ability has a stray token at its end
why: The statement is complete before tapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [37]
check: 1
twin: format/5-causes/valid/ability-copied-by-an-ability
