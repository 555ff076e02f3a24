title: A keyframe's player entry names no player
why: An entry's place in the keyframe does not say whose it is.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
