title: A card in Player2's library keeps its ID through their shuffle
why: The library that is shuffled is the one of the player named, whoever's turn it is.
requirements: [ids-are-live]
expect: invalid
lines: [32]
check: 3
twin: format/3-ids/valid/shuffle-spares-the-other-library
