title: A play line has a stray token at its end
why: The statement is complete before untapped, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/3-ids/valid/keyframe-lists-a-card-that-is-then-played
