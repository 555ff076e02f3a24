title: A keyframe lists an emblem that became a copy with no name
why: The public validator accepts this entry after a gap, though it expects the copied name in events.
requirements: [object-names]
expect: undecided
question: Does the keyframe entry of an emblem ever have a name?
