title: A deck count is negative
why: A count has no sign.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
