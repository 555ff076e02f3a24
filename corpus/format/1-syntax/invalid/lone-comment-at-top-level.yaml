title: A line with only a comment stands at the top level
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/pregame-with-only-a-keyframe-and-a-gap
