title: A card moves to an unknown place at the top
why: Only bottom takes a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/cascade-casts-from-exile
