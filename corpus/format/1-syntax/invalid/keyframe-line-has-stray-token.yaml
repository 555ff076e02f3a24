title: A keyframe line has a stray token at its end
why: The statement is complete before 1, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
