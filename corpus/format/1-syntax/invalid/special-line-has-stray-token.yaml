title: A special line has a stray token at its end
why: The statement is complete before 4, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/5-causes/valid/special-action-has-no-cause
