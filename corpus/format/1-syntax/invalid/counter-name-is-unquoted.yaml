title: A counter's name has no quotes
why: A counter's name is a string.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/1-syntax/valid/suspend-and-plot
