title: A tag has no closing bracket
why: A tag line ends with its bracket.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
