title: A new card's position has no number
why: Outside a move, top and bottom always take a number.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/effect-sets-up-a-delayed-trigger
