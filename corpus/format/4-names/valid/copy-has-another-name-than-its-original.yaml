title: A copy has another name than its original
why: The first string is the original's name and the second the copy's.
requirements: [object-names, keyframe-matches-state]
expect: valid
