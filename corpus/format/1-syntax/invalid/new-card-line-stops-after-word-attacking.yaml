title: A new card line stops after the word attacking
why: The line needs an object next.
requirements: [statement-syntax]
expect: invalid
lines: [28]
check: 1
twin: format/3-ids/valid/card-first-seen-attacking-a-planeswalker
