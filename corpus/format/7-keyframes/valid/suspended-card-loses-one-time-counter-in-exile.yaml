title: A suspended card loses one time counter in exile
why: Counters are kept in any zone.
requirements: [keyframe-matches-state, old-values-match]
expect: valid
