title: A Forest adds {B} while Contamination is in a hand
why: A card that has only been seen in a hand has done nothing yet.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Contamination, Forest]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/contamination-explains-black-mana
