title: A deck entry stands under another
why: Deck entries have no children.
requirements: [nesting]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
