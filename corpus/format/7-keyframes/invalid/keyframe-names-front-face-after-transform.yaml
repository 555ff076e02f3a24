title: A keyframe names the front face after a transform
why: Transforming back leaves no face, which differs from the first face.
requirements: [keyframe-matches-state]
expect: invalid
lines: [33]
check: 7
twin: format/7-keyframes/valid/transform-turns-second-face-into-none
