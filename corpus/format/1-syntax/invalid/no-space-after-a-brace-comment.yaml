title: A semicolon directly follows a brace comment
why: The two comments are one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/cause-glyphs-and-both-comments
