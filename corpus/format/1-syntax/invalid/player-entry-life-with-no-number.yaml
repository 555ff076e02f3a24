title: A keyframe's player entry has no number after life
why: A life total has no default.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
