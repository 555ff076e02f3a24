title: A line with only a time stands at the top level
why: A body line has a statement.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
