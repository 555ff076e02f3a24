title: A line holds only a time and a comment
why: A comment follows a statement and cannot replace it.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
