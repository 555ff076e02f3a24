title: A card that was never introduced is played by a face
why: The checks on such a line read the card's owner, name or face, and have to cope when there is no card.
requirements: [ids-are-live]
expect: invalid
lines: [28]
check: 3
twin: format/4-names/valid/face-of-an-identified-card
