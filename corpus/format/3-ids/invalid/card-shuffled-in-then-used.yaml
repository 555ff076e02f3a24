title: A card that was shuffled into the library is drawn under its old ID
why: A shuffle also ends the ID of a card that has only just moved into the library.
requirements: [ids-are-live]
expect: invalid
lines: [34]
check: 3
twin: format/3-ids/valid/shuffle-spares-the-other-library
