title: A Forest adds {W} while the opponent's hand holds a hidden card
why: Nearly every game has hidden cards, and one in a hand does nothing.
requirements: [add-matches-text]
rules: ['106.3', '106.4']
cards: [Forest]
expect: invalid
lines: [29-32]
twin: 0006/3-adding/valid/unnamed-permanent-could-explain-it
