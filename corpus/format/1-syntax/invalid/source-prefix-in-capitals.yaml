title: A source prefix is in capitals
why: A prefix has small letters only.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/1-syntax/valid/hidden-cards-are-milled-and-identified
