title: A card that is introduced in hand is drawn from the library
why: The card is already at the move's destination, which is not the same as being at its origin.
requirements: [moves-from-current-zone]
expect: invalid
lines: [26]
check: 9
twin: format/9-zones/valid/card-drawn-from-the-library
