title: A space is encoded in two bytes
why: UTF-8 allows only the shortest encoding of a character.
requirements: [utf8-encoding]
invisible: [not-utf8]
expect: invalid
lines: [1, 20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
