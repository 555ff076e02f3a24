title: An object's choose line has a stray token at its end
why: The statement is complete before "Draw a card.", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/6-snapshots/valid/choice-made-by-opponent-joins-list
