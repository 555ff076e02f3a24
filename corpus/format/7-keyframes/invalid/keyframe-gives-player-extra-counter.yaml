title: A keyframe gives a player an extra counter
why: No counter is listed that the player lacks.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-players-counters
