title: Two empty lines follow the tags
why: Exactly one empty line separates tags and body.
requirements: [file-layout]
expect: invalid
lines: [13, 14]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
