title: A tag ends with the wrong bracket
why: The last character has to be the square bracket, not merely skipped.
requirements: [tag-syntax]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
