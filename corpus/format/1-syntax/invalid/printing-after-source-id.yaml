title: A printing follows a source ID
why: The printing comes first.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/hidden-cards-are-milled-and-identified
