title: A new copy line lacks the word owner
why: A new copy line needs the word owner, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/1-syntax/valid/copies-of-an-unnamed-permanent
