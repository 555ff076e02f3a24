title: An unnamed deck entry lacks the word src
why: An unnamed deck entry needs the word src, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [17]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
