title: A shuffle line has a stray token at its end
why: The statement is complete before library, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/pregame-decisions-have-no-cause
