title: A keyframe repeats an unknown effect text
why: An effect created with a question mark is listed with one.
requirements: [keyframe-matches-state]
expect: valid
