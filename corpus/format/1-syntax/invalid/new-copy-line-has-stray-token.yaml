title: A new copy line has a stray token at its end
why: The statement is complete before token, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/18-types/valid/copy-on-the-battlefield-with-types
