title: A keyframe orders IDs as numbers
why: '#10 follows #9, though it would sort first as text.'
requirements: [keyframe-matches-state]
expect: valid
