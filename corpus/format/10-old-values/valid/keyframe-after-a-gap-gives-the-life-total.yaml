title: A life line starts from the total in the keyframe after a gap
why: The keyframe replaces the total from before the gap.
requirements: [old-values-match]
expect: valid
