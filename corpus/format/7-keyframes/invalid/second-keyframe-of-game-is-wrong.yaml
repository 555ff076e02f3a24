title: The second keyframe of a game is wrong
why: Only the first keyframe goes uncompared, not the first of the turns.
requirements: [keyframe-matches-state]
expect: invalid
lines: [21]
check: 7
twin: format/7-keyframes/valid/first-keyframe-is-not-compared
