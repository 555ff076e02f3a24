title: A line with only a time and an indent stands under a step
why: A body line has a statement.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/comment-of-over-a-thousand-characters
