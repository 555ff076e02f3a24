title: A no-break space separates two tokens
why: Only U+0020 separates tokens.
requirements: [statement-syntax]
invisible: [no-break-space]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
