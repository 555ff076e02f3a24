title: A keyframe leaves out its last object
why: A list that is right as far as it goes is still too short.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
