title: A card moves to an unknown zone
why: The list of zones is closed.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/1-syntax/valid/suspend-and-plot
