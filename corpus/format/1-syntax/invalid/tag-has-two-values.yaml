title: A tag has two strings
why: A value ends at its first unescaped quote, and only the bracket may follow.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
