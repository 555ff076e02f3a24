title: A keyframe lists a permanent under its controller
why: A control line sets the player of a battlefield entry.
requirements: [keyframe-matches-state]
expect: valid
