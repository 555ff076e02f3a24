title: Leaving the battlefield ends a copied name
why: The card has its own name again, though a keyframe listed it under the copied one.
requirements: [keyframe-matches-state]
expect: valid
