title: A types line lacks the arrow
why: A types line needs the arrow, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [41]
check: 1
twin: format/1-syntax/valid/copies-of-an-unnamed-permanent
