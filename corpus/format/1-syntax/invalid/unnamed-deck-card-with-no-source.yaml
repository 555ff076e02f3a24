title: An unnamed deck entry has no source ID
why: A question mark in a deck is followed by one source ID.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
