title: A milled card of unknown position was on top
why: The mill counts as leaving top 1, so other positions stay known.
requirements: [keyframe-matches-state]
expect: valid
