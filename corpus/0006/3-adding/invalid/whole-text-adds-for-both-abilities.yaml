title: Brushland adds {G}{C} under the card's whole text
why: One activation is of one ability, whatever else the text holds.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Brushland]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/whole-text-and-its-painless-ability
