title: A search from an unknown place leaves the other library known
why: Positions become unknown only in the library that the card left.
requirements: [keyframe-matches-state]
expect: valid
