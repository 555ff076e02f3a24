title: A damage line has a stray token at its end
why: The statement is complete before combat, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
