title: An unnamed deck entry has a stray token at its end
why: The statement is complete before 4, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
