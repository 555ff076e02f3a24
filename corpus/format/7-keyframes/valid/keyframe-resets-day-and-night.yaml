title: A keyframe resets day and night
why: The listed designation replaces the replayed one.
requirements: [keyframe-matches-state]
expect: valid
