title: An untap line has a stray token at its end
why: The statement is complete before "PlayerA", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [26]
check: 1
twin: format/12-tapping/valid/created-tapped-then-untaps
