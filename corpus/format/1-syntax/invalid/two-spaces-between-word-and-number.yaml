title: A main line has two spaces between a word and a number
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
