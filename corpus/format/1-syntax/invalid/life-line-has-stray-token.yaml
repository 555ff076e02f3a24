title: A life line has a stray token at its end
why: The statement is complete before -2, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/7-keyframes/valid/players-have-nothing-before-first-keyframe
