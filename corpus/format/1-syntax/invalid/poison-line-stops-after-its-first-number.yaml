title: A poison line stops after its first number
why: The line needs an arrow next.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
