title: A line with only a number stands under a step
why: No statement starts with a number.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/comment-of-over-a-thousand-characters
