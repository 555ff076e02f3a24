title: A card goes under a library's only card, whose position is known
why: The old card is counted from the bottom and is also the top card. It goes one further, and no more.
requirements: [keyframe-matches-state]
expect: valid
