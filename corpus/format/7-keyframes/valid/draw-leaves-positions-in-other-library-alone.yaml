title: A draw leaves the positions in the other library alone
why: Cards come closer only in the library that the card left.
requirements: [keyframe-matches-state]
expect: valid
