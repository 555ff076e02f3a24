title: A tag name starts with a small letter
why: A tag name starts with a capital.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
