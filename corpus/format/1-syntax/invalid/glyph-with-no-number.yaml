title: A glyph has no number
why: A dollar sign is followed by digits.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
