title: A Forest is tapped for mana and adds none
why: With no add line the trail does not show what the source made.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [27-29]
twin: 0006/3-adding/valid/forest-adds-green
