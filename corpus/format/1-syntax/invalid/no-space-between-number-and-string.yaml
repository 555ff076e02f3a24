title: A side line has no space between a number and a string
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
