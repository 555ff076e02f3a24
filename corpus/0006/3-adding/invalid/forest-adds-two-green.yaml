title: A Forest adds {G}{G}
why: The type is right and the amount is not.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/forest-adds-green
