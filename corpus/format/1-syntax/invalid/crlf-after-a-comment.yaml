title: A semicolon comment ends with CR LF
why: The CR is a fault even where it could be taken for part of a comment.
requirements: [line-endings]
invisible: [crlf]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
