title: A keyframe resets the players' numbers
why: Life, poison and library size are taken from the keyframe that ends the gap.
requirements: [keyframe-matches-state]
expect: valid
