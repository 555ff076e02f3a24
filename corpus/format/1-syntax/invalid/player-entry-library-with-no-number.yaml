title: A keyframe's player entry has no number after library
why: The library's size is required, though it ends the line.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
