title: A tag has two spaces before its value
why: Exactly one space separates name and value.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
