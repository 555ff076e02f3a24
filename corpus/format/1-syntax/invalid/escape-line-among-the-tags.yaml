title: An escape line stands among the tags
why: Escape lines are ignored only in a body.
requirements: [file-layout]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/one-further-tag
