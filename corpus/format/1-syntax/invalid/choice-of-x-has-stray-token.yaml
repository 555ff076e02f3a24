title: A choice of X has a stray token at its end
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
