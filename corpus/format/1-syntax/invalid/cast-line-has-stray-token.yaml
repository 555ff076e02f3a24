title: A cast line has a stray token at its end
why: The statement is complete before tapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/1-syntax/valid/commander-cast-from-command-zone
