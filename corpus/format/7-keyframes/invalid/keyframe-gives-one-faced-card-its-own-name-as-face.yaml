title: A keyframe gives a one-faced card its own name as a face
why: A transform line gives such a card no face at all.
requirements: [keyframe-matches-state]
expect: invalid
lines: [35]
check: 7
twin: format/7-keyframes/valid/card-with-one-face-is-told-to-transform-and-shows-no-face
