title: A control line has a stray token at its end
why: The statement is complete before "PlayerB", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/control-changes
