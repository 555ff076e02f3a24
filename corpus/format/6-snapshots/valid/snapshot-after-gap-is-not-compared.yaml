title: A snapshot after a gap is not compared
why: Lines may be missing from incomplete to the next keyframe, even in a later step.
requirements: [snapshot-matches-stack]
expect: valid
