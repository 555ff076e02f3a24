title: A life total has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
