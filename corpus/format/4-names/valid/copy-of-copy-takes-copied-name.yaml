title: A copy of a copy takes the copied name
why: become-copy gives the current name of the other object, not its own.
requirements: [object-names, keyframe-matches-state]
expect: valid
