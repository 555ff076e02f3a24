title: A player entry leaves out poison
why: Life, poison and library are all required, even at zero.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
