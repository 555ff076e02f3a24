title: The body directly follows the tags
why: The fault is on the line that stands where the empty line should.
requirements: [file-layout]
expect: invalid
lines: [13]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
