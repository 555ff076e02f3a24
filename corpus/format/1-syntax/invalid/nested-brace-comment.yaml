title: A brace comment holds another
why: The comment ends at the first closing brace, and the rest is left over.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
