title: Transform turns no face into the second
why: The face is the part of the name after the two slashes.
requirements: [keyframe-matches-state]
expect: valid
