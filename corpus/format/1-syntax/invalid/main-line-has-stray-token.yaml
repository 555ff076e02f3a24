title: A main line has a stray token at its end
why: The statement is complete before foil, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
