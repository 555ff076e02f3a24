title: A keyframe sets an emblem's text
why: The entry after a gap supplies the text that the emblem's own line lacked.
requirements: [keyframe-matches-state]
expect: valid
