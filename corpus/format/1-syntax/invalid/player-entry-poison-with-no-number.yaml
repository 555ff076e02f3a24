title: A keyframe's player entry has no number after poison
why: A poison count of 0 is written out.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
