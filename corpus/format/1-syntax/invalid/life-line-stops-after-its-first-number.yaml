title: A life line stops after its first number
why: The line needs an arrow next.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
