title: A choose first line has a stray token at its end
why: The statement is complete before play, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/last-line-is-later
