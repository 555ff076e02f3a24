title: A Forest adds {U}
why: The amount is right and the type is not. That the record starts in mid-game explains nothing.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/forest-adds-green
