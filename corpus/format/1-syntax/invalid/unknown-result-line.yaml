title: The result line abbreviates a draw
why: Only the four results, spelled in full, end a body.
requirements: [file-layout]
expect: invalid
lines: [21]
check: 1
twin: format/2-result/valid/draw-in-tag-and-line
