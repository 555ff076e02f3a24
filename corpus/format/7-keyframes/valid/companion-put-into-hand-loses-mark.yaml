title: A companion put into hand loses the mark
why: A move clears the companion field.
requirements: [keyframe-matches-state]
expect: valid
