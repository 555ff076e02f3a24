title: An effect moves from the stack
why: An effect is in no zone, so there is none that it can move from.
requirements: [moves-from-current-zone]
expect: invalid
lines: [32]
check: 9
twin: format/5-causes/valid/effect-made-by-a-spell
