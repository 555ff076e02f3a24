title: The result line directly follows the empty line
why: A body has at least one line. The fault is on the result line.
requirements: [file-layout]
expect: invalid
lines: [14]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
