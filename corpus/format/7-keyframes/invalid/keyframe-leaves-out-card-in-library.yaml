title: A keyframe leaves out a card in a library
why: A tracked card in a library is listed even with no known position.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
