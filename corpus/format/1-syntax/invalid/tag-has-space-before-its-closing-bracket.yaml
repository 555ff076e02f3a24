title: A tag has a space before its closing bracket
why: The bracket follows the string at once.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
