title: A night line has a stray token at its end
why: The statement is complete before 2, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/5-causes/valid/day-turns-to-night
