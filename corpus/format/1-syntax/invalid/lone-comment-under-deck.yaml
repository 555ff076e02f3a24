title: A line with only a comment stands under a deck
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
