title: A line with only a comment stands under a step
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/comment-of-over-a-thousand-characters
