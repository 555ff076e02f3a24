title: A deck entry is two levels below its deck
why: A line is exactly one level below its parent.
requirements: [nesting]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/decklist-with-unnamed-cards
