title: The stack is empty at a keyframe
why: The ability has ceased, and the tap line has left its source tapped.
requirements: [keyframe-matches-state]
expect: valid
