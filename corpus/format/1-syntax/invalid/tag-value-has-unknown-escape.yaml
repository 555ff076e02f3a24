title: A tag value has an unescaped backslash
why: Tag values have the same three escapes as other strings.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
