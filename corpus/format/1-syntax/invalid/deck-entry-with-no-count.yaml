title: A deck entry has no count
why: The number of copies is required.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
