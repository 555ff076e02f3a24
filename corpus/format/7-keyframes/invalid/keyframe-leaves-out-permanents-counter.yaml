title: A keyframe leaves out a permanent's counter
why: A counter put on an object is part of its entry.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/players-counter-at-zero-is-not-listed
