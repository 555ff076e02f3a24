title: A new card line lacks the word in
why: A new card line needs the word in, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [47]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
