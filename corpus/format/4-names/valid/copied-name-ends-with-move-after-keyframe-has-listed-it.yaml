title: A copied name ends with a move after a keyframe has listed it
why: The keyframe shows the copied name and does not make it the card's own.
requirements: [object-names, keyframe-matches-state]
expect: valid
