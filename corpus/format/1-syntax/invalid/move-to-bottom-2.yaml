title: A card moves to bottom 2
why: In a move only top takes a number.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/cascade-casts-from-exile
