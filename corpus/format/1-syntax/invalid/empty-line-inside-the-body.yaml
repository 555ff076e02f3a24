title: An empty line stands between the deck and the pregame
why: A body has no empty lines.
requirements: [file-layout]
expect: invalid
lines: [15]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
