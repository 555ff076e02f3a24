title: A card moves to top 1
why: A move to the top is written with no number.
requirements: [statement-syntax]
expect: invalid
lines: [46]
check: 1
twin: format/1-syntax/valid/library-places
