title: A tag has two opening brackets
why: The whole line has to be the tag, not just its end.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
