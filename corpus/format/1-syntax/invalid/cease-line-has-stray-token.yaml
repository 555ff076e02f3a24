title: A cease line has a stray token at its end
why: The statement is complete before resolved, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
