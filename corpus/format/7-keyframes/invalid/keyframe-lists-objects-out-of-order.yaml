title: A keyframe lists objects out of order
why: Entries are in increasing ID order.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
