title: A card that is introduced in the library is drawn from there
why: A new line gives a card its first zone.
requirements: [moves-from-current-zone]
expect: valid
