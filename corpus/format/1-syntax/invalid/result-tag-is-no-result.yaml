title: The Result tag is a question mark
why: An unknown result is an asterisk.
requirements: [tag-values]
expect: invalid
lines: [8]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
