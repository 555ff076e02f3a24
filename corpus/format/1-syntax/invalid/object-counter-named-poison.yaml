title: An object gets a counter named poison
why: The name is reserved, whoever gets the counter.
requirements: [counter-names]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/suspend-and-plot
