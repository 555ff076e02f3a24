title: Players have nothing before the first keyframe
why: Life and poison start at 0, so that is the old value of an earlier line.
requirements: [keyframe-matches-state, old-values-match]
expect: valid
