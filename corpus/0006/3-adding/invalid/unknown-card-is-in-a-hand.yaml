title: A Forest adds {R} while a card that the facts lack is in a hand
why: An unknown card has to be held, like any other.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/unknown-card-could-explain-it
