title: A draw is free after a shuffle
why: The shuffle ends the ID of the known top card.
requirements: [draws-take-top-card]
expect: valid
