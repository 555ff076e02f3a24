title: An attack line has a stray token at its end
why: The statement is complete before tapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/10-old-values/valid/poison-adds-to-the-keyframe-count
