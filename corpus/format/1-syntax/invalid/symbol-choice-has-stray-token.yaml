title: A symbol choice has a stray token at its end
why: The statement is complete before 2, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/1-syntax/valid/five-shapes-of-split-symbol
