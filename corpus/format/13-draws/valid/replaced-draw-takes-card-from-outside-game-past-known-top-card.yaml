title: A replaced draw takes a card from outside the game past a known top card
why: Only a draw from a library has to take its top card, or changes its size.
requirements: [draws-take-top-card, keyframe-matches-state]
expect: valid
