title: Brushland adds {U} under the card's text joined by spaces
why: Neither ability in the text makes blue mana.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Brushland]
expect: invalid
lines: [27-30]
twin: 0006/3-adding/valid/whole-text-and-its-painless-ability
