title: A keyframe shows the other face
why: The face is compared by name.
requirements: [keyframe-matches-state]
expect: invalid
lines: [29]
check: 7
twin: format/7-keyframes/valid/land-is-played-tapped-with-its-back-face-up
