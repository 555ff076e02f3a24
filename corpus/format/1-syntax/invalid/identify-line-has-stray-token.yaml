title: An identify line has a stray token at its end
why: The statement is complete before foil, which is no cause, glyph or comment.
requirements: [statement-syntax]
expect: invalid
lines: [27]
check: 1
twin: format/15-identify/valid/hidden-card-identified-and-played
