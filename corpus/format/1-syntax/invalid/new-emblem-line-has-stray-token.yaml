title: A new emblem line has a stray token at its end
why: The statement is complete before command, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/5-causes/valid/emblem-made-by-a-loyalty-ability
