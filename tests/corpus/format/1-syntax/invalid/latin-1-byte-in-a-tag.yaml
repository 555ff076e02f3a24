title: A tag value is in Latin-1
why: The byte F6 never occurs in UTF-8.
requirements: [utf8-encoding]
invisible: [not-utf8]
expect: invalid
lines: [1, 3]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
