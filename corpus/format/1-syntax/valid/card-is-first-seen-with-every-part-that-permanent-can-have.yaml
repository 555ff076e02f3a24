title: A card is first seen with every part that a permanent can have
why: Face, tapped, attacking, types, pt, printing and source ids come in that order.
requirements: [statement-syntax]
expect: valid
