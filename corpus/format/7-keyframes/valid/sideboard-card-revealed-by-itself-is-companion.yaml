title: A sideboard card revealed by itself is a companion
why: Revealed before turn 1 by its own ID, it is listed with its owner.
requirements: [keyframe-matches-state]
expect: valid
