title: A resolve line has a stray token at its end
why: The statement is complete before graveyard, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [29]
check: 1
twin: format/18-types/valid/creature-resolves-with-types-and-pt
