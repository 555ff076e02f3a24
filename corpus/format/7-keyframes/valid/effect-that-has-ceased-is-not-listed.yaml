title: An effect that has ceased is not listed
why: A cease line ends the effect.
requirements: [keyframe-matches-state]
expect: valid
