title: A keyframe repeats one counter in place of another
why: The number of counters is right and each count is true, but one is missing.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-players-counters
