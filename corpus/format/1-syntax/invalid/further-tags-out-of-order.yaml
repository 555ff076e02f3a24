title: Annotator follows Source
why: Further tags are sorted by name, and the fault is on the later line.
requirements: [tag-order]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/one-further-tag
