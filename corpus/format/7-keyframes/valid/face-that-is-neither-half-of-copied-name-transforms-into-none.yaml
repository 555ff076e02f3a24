title: A face that is neither half of a copied name transforms into none
why: The face is not the first of the current name, so it counts as any other.
requirements: [keyframe-matches-state]
expect: valid
