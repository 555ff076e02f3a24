title: A tag name starts with a digit
why: Digits may stand only after the first letter.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
