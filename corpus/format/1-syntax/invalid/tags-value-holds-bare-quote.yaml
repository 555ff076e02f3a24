title: A tag's value holds a bare quote
why: A quote inside a string is escaped.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
