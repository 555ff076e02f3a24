title: A glyph is 256
why: Glyphs stop at 255.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
