title: A source ID has no prefix
why: A prefix and a colon come first.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/hidden-cards-are-milled-and-identified
