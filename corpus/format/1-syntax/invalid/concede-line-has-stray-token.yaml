title: A concede line has a stray token at its end
why: The statement is complete before "match", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/16-endings/valid/concession-in-the-pregame
