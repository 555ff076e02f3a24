title: A card leaving near the bottom spares the one below
why: Only cards further from the bottom come closer.
requirements: [keyframe-matches-state]
expect: valid
