title: A space trails a string
why: No line ends with a space outside a comment.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
