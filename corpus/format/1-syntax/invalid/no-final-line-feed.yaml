title: The result line has no LF
why: The last line ends like every other.
requirements: [line-endings]
invisible: [no-final-newline]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
