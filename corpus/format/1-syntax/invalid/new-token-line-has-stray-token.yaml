title: A new token line has a stray token at its end
why: The statement is complete before 2, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/12-tapping/valid/created-tapped-then-untaps
