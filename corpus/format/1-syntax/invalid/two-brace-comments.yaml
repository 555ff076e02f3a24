title: A line has two brace comments
why: At most one brace comment stands on a line.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
