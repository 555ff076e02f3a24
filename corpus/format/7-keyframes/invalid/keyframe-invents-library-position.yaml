title: A keyframe invents a library position
why: A position that the replay does not know is not listed.
requirements: [keyframe-matches-state]
expect: invalid
lines: [34]
check: 7
twin: format/7-keyframes/valid/keyframe-repeats-unchanged-board
