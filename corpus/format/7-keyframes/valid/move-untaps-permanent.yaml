title: A move untaps a permanent
why: Tapped comes from the move line, which does not say it.
requirements: [keyframe-matches-state]
expect: valid
