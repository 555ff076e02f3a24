title: A string stops after a backslash
why: The line ends in the middle of an escape.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
