title: A source ID stops at its colon
why: At least one character follows the colon.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/hidden-cards-are-milled-and-identified
