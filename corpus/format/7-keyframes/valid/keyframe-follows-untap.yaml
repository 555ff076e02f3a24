title: A keyframe follows an untap
why: The untap line clears tapped.
requirements: [keyframe-matches-state]
expect: valid
