title: A move line stops after the word attacking
why: The line needs an object next.
requirements: [statement-syntax]
expect: invalid
lines: [39]
check: 1
twin: format/3-ids/valid/card-moves-in-attacking-a-planeswalker
