title: A glyph comes before the cause
why: The cause directly follows the statement.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
