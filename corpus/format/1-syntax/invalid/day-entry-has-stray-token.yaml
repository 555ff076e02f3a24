title: A day entry has a stray token at its end
why: The statement is complete before night, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/5-causes/valid/day-turns-to-night
