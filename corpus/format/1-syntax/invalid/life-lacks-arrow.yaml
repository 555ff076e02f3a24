title: A life line lacks the arrow
why: A life line needs the arrow, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/1-syntax/valid/adventure-is-cast-by-its-face
