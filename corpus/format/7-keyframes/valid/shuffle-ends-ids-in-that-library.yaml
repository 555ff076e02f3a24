title: A shuffle ends the IDs in that library
why: Placed and unplaced cards go, the size stays, and the hand and the other library are untouched.
requirements: [keyframe-matches-state]
expect: valid
