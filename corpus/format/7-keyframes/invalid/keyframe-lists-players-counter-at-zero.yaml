title: A keyframe lists a player's counter at zero
why: A counter that has run out is left out, not written as 0.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/players-counter-at-zero-is-not-listed
