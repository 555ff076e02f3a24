title: A drawn card of unknown position was on top
why: The draw counts as leaving top 1, so other positions stay known.
requirements: [keyframe-matches-state]
expect: valid
