title: A cost line lacks the arrow
why: A cost line needs the arrow, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/mana-added-paid-and-lost
