title: A cause is followed by a stray word
why: Only replacement, a glyph or a comment may follow.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/5-causes/valid/creature-goaded-by-a-spell
