title: A step line has a stray token at its end
why: The statement is complete before "PlayerA", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [24]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
