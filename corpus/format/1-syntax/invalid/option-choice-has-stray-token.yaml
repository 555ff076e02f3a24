title: An option choice has a stray token at its end
why: The statement is complete before yes, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-chosen-option
