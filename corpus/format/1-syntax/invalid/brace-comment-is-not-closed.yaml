title: A brace comment has no closing brace
why: A brace comment ends on its own line.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
