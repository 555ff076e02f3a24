title: Four bytes encode U+110000
why: UTF-8 stops at U+10FFFF.
requirements: [utf8-encoding]
invisible: [not-utf8]
expect: invalid
lines: [1, 20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
