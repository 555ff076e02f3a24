title: An ability's stack entry has a stray token at its end
why: The statement is complete before stack, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/3-ids/valid/snapshot-names-an-ended-source
