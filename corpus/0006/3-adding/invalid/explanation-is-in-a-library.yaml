title: A Forest adds {B} while Contamination is in a library
why: A card that is known to be in a library is not held.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Contamination, Forest]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/contamination-explains-black-mana
