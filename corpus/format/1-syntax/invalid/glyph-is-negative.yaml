title: A glyph is negative
why: A glyph runs from 0 to 255.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
