title: A new card has neither name nor question mark
why: One of the two is required.
requirements: [statement-syntax]
expect: invalid
lines: [47]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
