title: An identify line has neither name nor question mark
why: A source ID does not replace the name.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/hidden-cards-are-milled-and-identified
