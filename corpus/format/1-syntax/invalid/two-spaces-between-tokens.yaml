title: Two spaces separate two tokens
why: Tokens are exactly one space apart.
requirements: [statement-syntax]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
