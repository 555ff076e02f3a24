title: A permanent of two types changes one of them
why: The old list and the new each name both types.
requirements: [old-values-match, keyframe-matches-state]
expect: valid
