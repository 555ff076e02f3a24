title: An event stands under a deck
why: A deck holds only main and side entries.
requirements: [nesting]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
