title: A tag has no opening bracket
why: The rest of a tag does not make one.
requirements: [file-layout]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
