title: A draw is free after the top card is untracked
why: An ended ID is no longer the known top card, so the same card may be drawn under a new ID.
requirements: [draws-take-top-card]
expect: valid
