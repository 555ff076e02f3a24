title: An object entry has a stray token at its end
why: The statement is complete before attacking, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/10-old-values/valid/old-pt-unknown
