title: A keyframe follows the start of day
why: A day line sets the designation.
requirements: [keyframe-matches-state]
expect: valid
