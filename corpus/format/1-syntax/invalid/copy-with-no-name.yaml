title: A copy has an owner and no name
why: A copy of a card has its own name or a question mark.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/copies-of-an-unnamed-permanent
