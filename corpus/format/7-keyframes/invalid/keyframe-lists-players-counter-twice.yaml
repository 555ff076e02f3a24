title: A keyframe lists a player's counter twice
why: Each counter is listed once, even if both counts are right.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-players-counters
