title: A change of pt to none clears it
why: A land that is no longer a creature is listed with no pt.
requirements: [keyframe-matches-state]
expect: valid
