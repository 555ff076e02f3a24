title: A semicolon directly follows a word
why: A space comes before a comment.
requirements: [statement-syntax]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
