title: A keyframe after a gap says that it is day
why: The entry sets the state, and the next keyframe is compared with it.
requirements: [keyframe-matches-state]
expect: valid
