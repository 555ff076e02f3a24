title: A brace comment holds U+001F
why: This is the highest character of the forbidden range.
requirements: [no-control-characters]
invisible: [control]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
