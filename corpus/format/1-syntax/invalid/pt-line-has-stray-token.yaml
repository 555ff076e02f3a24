title: A pt line has a stray token at its end
why: The statement is complete before 1/1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/permanent-returns-as-new
