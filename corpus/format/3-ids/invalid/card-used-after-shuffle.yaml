title: A library card is revealed under its ID after a shuffle
why: A shuffle ends every ID in that player's library.
requirements: [ids-are-live]
expect: invalid
lines: [32]
check: 3
twin: format/3-ids/valid/shuffle-spares-the-other-library
