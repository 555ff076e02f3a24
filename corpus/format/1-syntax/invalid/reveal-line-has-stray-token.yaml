title: A reveal line has a stray token at its end
why: The statement is complete before "PlayerB", which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/7-keyframes/valid/card-revealed-from-another-outside-zone-is-unlisted
