title: A move removes counters
why: A creature that leaves and returns has no counters.
requirements: [keyframe-matches-state]
expect: valid
