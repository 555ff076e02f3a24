title: A new card line has a stray token at its end
why: The statement is complete before foil, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [16]
check: 1
twin: format/19-library-depth/valid/card-goes-on-top-before-first-keyframe
