title: A life total is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
