title: The result line is a win and the tag is a draw
why: The whole result is compared, not its first digit.
requirements: [result-line-matches-tag]
expect: invalid
lines: [21]
check: 2
twin: format/2-result/valid/draw-in-tag-and-line
