title: An emblem that became a copy is listed with the copied name
why: The public validator accepts it, but no emblem can become a copy.
requirements: [keyframe-matches-state]
expect: undecided
question: If become-copy gives an emblem a name, may a keyframe list it under that name?
