title: An event stands under a keyframe
why: A keyframe holds only entries.
requirements: [nesting]
expect: invalid
lines: [19]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
