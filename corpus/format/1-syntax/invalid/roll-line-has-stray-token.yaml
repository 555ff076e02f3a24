title: A roll line has a stray token at its end
why: The statement is complete before 6, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/one-sided-die
