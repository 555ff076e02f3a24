title: A keyframe names no player for a card in hand
why: The player is not optional in a zone that has one.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
