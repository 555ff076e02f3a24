title: A variation's line is two levels below its bracket
why: Its lines are exactly one level deeper.
requirements: [nesting]
expect: invalid
lines: [32]
check: 1
twin: format/17-variations/valid/variation-among-events
