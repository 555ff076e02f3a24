title: The file starts with a byte-order mark
why: A decoder that drops the mark silently hides this fault.
requirements: [utf8-encoding]
invisible: [bom]
expect: invalid
lines: [1]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
