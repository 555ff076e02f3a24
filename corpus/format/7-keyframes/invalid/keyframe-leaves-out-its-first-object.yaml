title: A keyframe leaves out its first object
why: Every live object is listed, a card in hand included.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
