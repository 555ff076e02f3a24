title: The last three lines end with CR LF
why: The fault is reported on the first such line.
requirements: [line-endings]
invisible: [crlf]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
