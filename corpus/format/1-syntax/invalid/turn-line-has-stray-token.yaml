title: A turn line has a stray token at its end
why: The statement is complete before extra, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
