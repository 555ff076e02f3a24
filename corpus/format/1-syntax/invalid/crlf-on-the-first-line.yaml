title: The first tag line ends with CR LF
why: A reader that translates line endings hides this fault.
requirements: [line-endings]
invisible: [crlf]
expect: invalid
lines: [1]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
