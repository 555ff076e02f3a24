title: One of two like cards is untracked and the other is listed
why: Only the ID tells the two apart.
requirements: [keyframe-matches-state]
expect: valid
