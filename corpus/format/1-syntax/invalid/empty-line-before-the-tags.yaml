title: The file starts with an empty line
why: A file starts with its first tag.
requirements: [file-layout]
expect: invalid
lines: [1, 2]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
