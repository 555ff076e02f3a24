title: A token has a printing
why: Only new card and identify lines take a printing.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/tokens-enter-attacking
