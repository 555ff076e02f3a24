title: A name copied on the stack lasts into play
why: Only leaving the battlefield ends a copied name; entering it does not.
requirements: [keyframe-matches-state]
expect: valid
