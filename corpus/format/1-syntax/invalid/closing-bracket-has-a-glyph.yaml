title: A closing bracket has a glyph
why: Not even an annotation follows a closing bracket.
requirements: [variation-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/17-variations/valid/variation-among-events
