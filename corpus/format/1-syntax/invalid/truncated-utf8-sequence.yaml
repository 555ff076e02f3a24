title: A three-byte character is cut short by the end of the line
why: The lead byte E2 needs two continuation bytes.
requirements: [utf8-encoding]
invisible: [not-utf8]
expect: invalid
lines: [1, 20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
