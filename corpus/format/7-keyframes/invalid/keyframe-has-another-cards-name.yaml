title: A keyframe has another card's name
why: The name is a field of the keyframe, so its line is at fault as well as the entry.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
