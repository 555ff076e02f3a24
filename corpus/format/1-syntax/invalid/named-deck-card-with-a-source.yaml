title: A named deck entry has a source ID
why: A source ID goes only with a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
