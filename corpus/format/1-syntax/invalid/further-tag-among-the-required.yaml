title: A further tag comes before Perspective
why: Other tags wait until all twelve required ones are written.
requirements: [tag-order]
expect: invalid
lines: [12]
check: 1
twin: format/1-syntax/valid/one-further-tag
