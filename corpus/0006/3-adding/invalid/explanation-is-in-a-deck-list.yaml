title: A Forest adds {B} with Contamination in the deck list
why: Naming a card in a deck list does not bring it into the game.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/contamination-explains-black-mana
