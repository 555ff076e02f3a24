title: A life line stops after its arrow
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
