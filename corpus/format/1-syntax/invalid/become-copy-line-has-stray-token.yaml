title: A become-copy line has a stray token at its end
why: The statement is complete before tapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/4-names/valid/copy-name-ends-off-the-battlefield
