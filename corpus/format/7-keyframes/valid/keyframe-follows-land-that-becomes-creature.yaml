title: A keyframe follows a land that becomes a creature
why: The types and pt lines set what they say.
requirements: [keyframe-matches-state]
expect: valid
