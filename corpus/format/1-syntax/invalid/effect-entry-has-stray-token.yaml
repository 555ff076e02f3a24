title: An effect entry has a stray token at its end
why: The statement is complete before tapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/3-ids/valid/delayed-trigger-from-a-live-effect
