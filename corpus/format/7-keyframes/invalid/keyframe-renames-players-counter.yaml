title: A keyframe renames a player's counter
why: Counters are matched by name, not only by count.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/keyframe-follows-players-counters
