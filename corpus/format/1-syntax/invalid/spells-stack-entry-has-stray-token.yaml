title: A spell's stack entry has a stray token at its end
why: The statement is complete before 3, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [30]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
