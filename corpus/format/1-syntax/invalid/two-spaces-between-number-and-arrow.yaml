title: A poison line has two spaces between a number and an arrow
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
