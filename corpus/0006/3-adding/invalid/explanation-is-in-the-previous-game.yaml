title: A Forest adds {B} in the game after the one with Contamination
why: What one game holds explains nothing in the next.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Contamination, Forest]
expect: invalid
lines: [61-64]
twin: 0006/3-adding/valid/each-game-holds-its-own-cards
