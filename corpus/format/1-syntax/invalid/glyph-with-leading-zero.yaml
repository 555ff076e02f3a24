title: A glyph has a leading zero
why: A glyph's number is written as other numbers are.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
