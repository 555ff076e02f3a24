title: A draw is free after a card enters at no stated place
why: The card may have gone on top, so no position is known.
requirements: [draws-take-top-card]
expect: valid
