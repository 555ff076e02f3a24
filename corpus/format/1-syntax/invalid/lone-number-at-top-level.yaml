title: A line with only a number stands at the top level
why: No statement starts with a number.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
