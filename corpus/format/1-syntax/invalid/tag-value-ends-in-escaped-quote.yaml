title: A tag value's last quote is escaped
why: The string is never closed.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
