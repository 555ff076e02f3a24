title: A keyframe sets an effect's text
why: The entry after a gap supplies the text that the effect's own line lacked.
requirements: [keyframe-matches-state]
expect: valid
