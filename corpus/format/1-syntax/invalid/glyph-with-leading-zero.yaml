title: A glyph has a leading zero
why: A glyph's number is spelled like any other number, even when it is in range.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
