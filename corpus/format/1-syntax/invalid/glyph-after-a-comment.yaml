title: A glyph follows a brace comment
why: Glyphs come before comments.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
