title: A new hidden line has a stray token at its end
why: The statement is complete before ?, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/18-types/valid/hidden-card-on-the-battlefield
