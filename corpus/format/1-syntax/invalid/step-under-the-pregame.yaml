title: A step stands under the pregame
why: The pregame has no steps.
requirements: [nesting]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
