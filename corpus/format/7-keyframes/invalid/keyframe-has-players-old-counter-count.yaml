title: A keyframe has a player's old counter count
why: The count of each counter is compared.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-players-counters
