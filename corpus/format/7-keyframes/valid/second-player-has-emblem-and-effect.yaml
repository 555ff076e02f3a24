title: The second player has an emblem and an effect
why: Each takes its player from its own new line.
requirements: [keyframe-matches-state]
expect: valid
