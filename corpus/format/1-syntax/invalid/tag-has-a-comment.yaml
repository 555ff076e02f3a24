title: A tag line has a comment
why: Comments belong to body lines only.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
