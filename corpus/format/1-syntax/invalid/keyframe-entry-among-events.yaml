title: A keyframe entry stands among events
why: Entries belong to a keyframe.
requirements: [nesting]
expect: invalid
lines: [25]
check: 1
twin: format/1-syntax/valid/first-turn-after-the-pregame
