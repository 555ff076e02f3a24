title: A life total is unknown
why: A life total is always a number.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
