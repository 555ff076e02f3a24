title: A source ID has a slash
why: An ID holds letters, digits, points, underscores and hyphens.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/hidden-cards-are-milled-and-identified
