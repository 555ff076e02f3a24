title: A keyframe's player entry lacks the word life
why: A keyframe's player entry needs the word life, even though what follows could be read without it.
requirements: [statement-syntax]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
