title: A keyframe goes back to the life before a gap
why: Only one keyframe is excused; the next is compared with it.
requirements: [keyframe-matches-state]
expect: invalid
lines: [32]
check: 7
twin: format/7-keyframes/valid/keyframe-resets-players-numbers
