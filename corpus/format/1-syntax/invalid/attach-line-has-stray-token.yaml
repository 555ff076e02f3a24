title: An attach line has a stray token at its end
why: The statement is complete before equip, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/equipment-attached-by-its-ability
