title: No space stands between two glyphs
why: Each glyph is a token of its own.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/16-endings/valid/record-stops-with-known-result
