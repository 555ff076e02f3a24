title: An emblem that became a copy is listed without the copied name
why: The public validator rejects it where no gap comes first, but no emblem can become a copy.
requirements: [keyframe-matches-state]
expect: undecided
question: If become-copy gives an emblem a name, must a keyframe list it under that name?
