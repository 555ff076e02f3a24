title: A line with only a time and an indent stands under a deck
why: A body line has a statement.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
