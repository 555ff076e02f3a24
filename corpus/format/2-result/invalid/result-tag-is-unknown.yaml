title: The result line is a win and the tag is an asterisk
why: The two must agree even when the record stops at an incomplete line.
requirements: [result-line-matches-tag]
expect: invalid
lines: [21]
check: 2
twin: format/2-result/valid/unknown-result-in-tag-and-line
