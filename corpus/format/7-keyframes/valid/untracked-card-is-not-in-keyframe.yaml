title: An untracked card is not in the keyframe
why: An untracked line ends the ID.
requirements: [keyframe-matches-state]
expect: valid
