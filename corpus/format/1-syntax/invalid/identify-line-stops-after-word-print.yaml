title: An identify line stops after the word print
why: The line needs a text next.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/hidden-cards-are-milled-and-identified
