title: A keyframe puts a card in the wrong hand
why: The player of a card in hand is its owner.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
