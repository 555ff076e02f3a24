title: A card goes on top of one library and the other is untouched
why: Positions shift only in the library of the card's owner.
requirements: [keyframe-matches-state]
expect: valid
