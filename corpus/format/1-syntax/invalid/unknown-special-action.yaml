title: A special action is foretell
why: The special actions are companion, suspend and plot.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/1-syntax/valid/suspend-and-plot
