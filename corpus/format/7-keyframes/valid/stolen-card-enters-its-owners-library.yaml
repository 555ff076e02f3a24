title: A stolen card enters its owner's library
why: The owner's size and positions change, not the controller's.
requirements: [keyframe-matches-state]
expect: valid
