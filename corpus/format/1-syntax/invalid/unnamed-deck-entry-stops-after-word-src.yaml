title: An unnamed deck entry stops after the word src
why: The line needs a source id next.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
