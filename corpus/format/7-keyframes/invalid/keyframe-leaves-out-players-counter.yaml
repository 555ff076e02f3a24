title: A keyframe leaves out a player's counter
why: Every counter that the player has is listed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-players-counters
