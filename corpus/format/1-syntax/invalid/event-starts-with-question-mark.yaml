title: An event starts with a question mark
why: An unknown subject has no way to be written.
requirements: [statement-syntax]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/comment-of-over-a-thousand-characters
