title: A keyframe lists an object twice
why: IDs increase strictly, so a repeated entry is a fault.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
