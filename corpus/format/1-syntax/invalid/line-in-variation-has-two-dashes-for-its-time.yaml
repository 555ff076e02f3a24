title: A line in a variation has two dashes for its time
why: The time is one dash.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/17-variations/valid/variation-among-events
