title: A comment holds a continuation byte with no lead byte
why: The byte 96, a dash in Windows-1252, cannot start a character.
requirements: [utf8-encoding]
invisible: [not-utf8]
expect: invalid
lines: [1, 20]
check: 1
twin: format/1-syntax/valid/comments-of-both-kinds
