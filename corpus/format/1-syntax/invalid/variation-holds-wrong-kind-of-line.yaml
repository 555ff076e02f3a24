title: A variation among events holds a step
why: Its lines are of the kinds that could stand where its bracket does.
requirements: [nesting]
expect: invalid
lines: [32]
check: 1
twin: format/17-variations/valid/variation-among-events
