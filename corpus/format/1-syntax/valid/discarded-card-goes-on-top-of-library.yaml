title: A discarded card goes on top of the library
why: The reason for a move and its place both stand on the line, in that order.
requirements: [statement-syntax, keyframe-matches-state]
expect: valid
