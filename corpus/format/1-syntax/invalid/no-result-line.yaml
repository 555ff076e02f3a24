title: The file ends with no result line
why: The fault is on the file's last line.
requirements: [file-layout]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
