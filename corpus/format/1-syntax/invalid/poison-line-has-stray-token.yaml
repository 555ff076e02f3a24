title: A poison line has a stray token at its end
why: The statement is complete before toxic, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
