title: A keyframe entry stands under another
why: Keyframe entries have no children.
requirements: [nesting]
expect: invalid
lines: [18]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
