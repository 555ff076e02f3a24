title: A body line ends with a space
why: No space follows the last token.
requirements: [statement-syntax]
invisible: [trailing-space]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
