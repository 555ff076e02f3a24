title: One line both introduces a card and moves it
why: A new card line gives an owner and a zone; what happens to the card takes a line of its own.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/cascade-casts-from-exile
