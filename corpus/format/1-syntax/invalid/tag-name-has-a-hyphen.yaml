title: A tag name has a hyphen
why: A tag name holds only ASCII letters, digits and underscores.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
