title: A new card line stops after the word pt
why: The line needs a pt next.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/18-types/valid/new-card-on-the-battlefield-with-types
