title: An end-goad line has a stray token at its end
why: The statement is complete before all, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/5-causes/valid/goad-ends-and-a-land-untaps
