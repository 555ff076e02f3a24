title: An event stands at the top level
why: Events belong to the pregame or to a step.
requirements: [nesting]
expect: invalid
lines: [20]
check: 1
twin: format/1-syntax/valid/twelve-tags-and-a-pregame
