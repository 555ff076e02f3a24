title: A keyframe follows Equipment to a new creature
why: An attach line replaces the earlier attachment.
requirements: [keyframe-matches-state]
expect: valid
