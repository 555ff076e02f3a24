title: An object gets a counter with a capitalized name
why: Counter names are lowercase.
requirements: [counter-names]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/suspend-and-plot
