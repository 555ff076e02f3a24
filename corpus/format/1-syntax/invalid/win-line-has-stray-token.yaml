title: A win line has a stray token at its end
why: The statement is complete before "PlayerB", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/first-player-wins-by-disconnection
