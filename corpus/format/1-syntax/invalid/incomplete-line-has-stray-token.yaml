title: An incomplete line has a stray token at its end
why: The statement is complete before "again", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
