title: A keyframe leaves out a face
why: A permanent with a face up is listed with it.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/land-is-played-tapped-with-its-back-face-up
