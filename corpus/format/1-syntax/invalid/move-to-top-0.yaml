title: A card moves to top 0
why: The number after top in a move is 2 or more.
requirements: [statement-syntax]
expect: invalid
lines: [46]
check: 1
twin: format/1-syntax/valid/library-places
