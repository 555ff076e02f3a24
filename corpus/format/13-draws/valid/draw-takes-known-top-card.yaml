title: A draw takes the known top card
why: The card that the keyframe puts at top 1 is the one drawn.
requirements: [draws-take-top-card]
expect: valid
