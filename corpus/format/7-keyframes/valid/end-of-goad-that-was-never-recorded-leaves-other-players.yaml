title: The end of a goad that was never recorded leaves the other player's
why: end-goad removes the player that it names, or nobody.
requirements: [keyframe-matches-state]
expect: valid
