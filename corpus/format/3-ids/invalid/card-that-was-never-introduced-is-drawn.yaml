title: A card that was never introduced is drawn
why: The checks on such a line read the card's owner, name or face, and have to cope when there is no card.
requirements: [ids-are-live]
expect: invalid
lines: [26]
check: 3
twin: format/9-zones/valid/card-drawn-from-the-library
