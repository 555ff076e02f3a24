title: A keyframe after a gap lists a hidden card as an emblem
why: The public validator accepts the same entry in the next keyframe, where it is compared.
requirements: [keyframe-matches-state]
expect: undecided
question: Can a keyframe change what kind of object an ID is?
