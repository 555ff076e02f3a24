title: A card shuffled into one library leaves the other known
why: Entering at no stated place blurs only the library of the card's owner.
requirements: [keyframe-matches-state]
expect: valid
