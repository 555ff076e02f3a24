title: A deck entry is neither main nor side
why: A deck has only those two sections.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
