title: A space stands before a tag
why: The bracket starts the line.
requirements: [file-layout]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
