title: Every line ends with CR LF
why: A file saved with Windows line endings is faulty from its first line.
requirements: [line-endings]
invisible: [crlf]
expect: invalid
lines: [1]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
