title: A comment has a letter and a combining accent
why: The whole line is in NFC, not only its strings.
requirements: [nfc-text]
invisible: [not-nfc]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
