title: A count is unknown
why: A count is always a number.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
