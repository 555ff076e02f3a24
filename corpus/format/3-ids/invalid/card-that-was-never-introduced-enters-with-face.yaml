title: A card that was never introduced enters with a face
why: The checks on such a line read the card's owner, name or face, and have to cope when there is no card.
requirements: [ids-are-live]
expect: invalid
lines: [30]
check: 3
twin: format/7-keyframes/valid/back-face-that-resolves-onto-battlefield-is-on-no-adventure
