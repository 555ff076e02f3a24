title: A day line has a stray token at its end
why: The statement is complete before begins, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/5-causes/valid/night-turns-to-day
