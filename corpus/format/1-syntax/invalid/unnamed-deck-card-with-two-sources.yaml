title: An unnamed deck entry has two source IDs
why: A deck entry takes exactly one, unlike a new card.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
