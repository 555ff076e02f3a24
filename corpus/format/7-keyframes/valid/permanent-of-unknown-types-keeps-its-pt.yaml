title: A permanent of unknown types keeps its pt
why: Unknown types do not hide the power and toughness.
requirements: [keyframe-matches-state]
expect: valid
