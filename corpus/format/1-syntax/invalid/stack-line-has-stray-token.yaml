title: A stack line has a stray token at its end
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/14-priority/valid/priority-after-gap-shows-unrecorded-spell
