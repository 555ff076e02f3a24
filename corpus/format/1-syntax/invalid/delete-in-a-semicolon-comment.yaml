title: A semicolon comment holds U+007F
why: DEL is forbidden too, although it lies outside the low range.
requirements: [no-control-characters]
invisible: [control]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
