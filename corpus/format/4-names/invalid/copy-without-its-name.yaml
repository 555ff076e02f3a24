title: A named copy is written by its ID alone
why: A copy of a card has the name that its new line gave it.
requirements: [object-names]
expect: invalid
lines: [34]
check: 4
twin: format/5-causes/valid/cast-caused-by-an-ability
