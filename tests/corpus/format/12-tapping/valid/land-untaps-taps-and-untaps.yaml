title: A land untaps, taps and untaps again
why: Each line finds the land in the opposite state, starting from the keyframe's.
requirements: [tap-state]
expect: valid
