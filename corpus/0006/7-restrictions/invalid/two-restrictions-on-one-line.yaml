title: Cavern of Souls's mana has two restriction clauses
why: The clause may appear only once on a line.
requirements: [restriction-form]
rules: ['106.6']
expect: invalid
lines: [31]
check: 1
twin: 0006/7-restrictions/valid/restriction-and-rider-in-one-text
