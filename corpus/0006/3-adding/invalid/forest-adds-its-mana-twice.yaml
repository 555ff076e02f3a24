title: A Forest has two add lines of {G}
why: Each line alone fits the text, but they count together.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [27-31]
twin: 0006/3-adding/valid/forest-adds-green
