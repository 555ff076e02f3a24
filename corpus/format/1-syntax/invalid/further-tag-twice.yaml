title: A further tag appears twice
why: No name repeats, and the fault is on the later line.
requirements: [tag-order]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/one-further-tag
