title: A line in a variation has a letter for its time
why: Only a dash stands for the time there.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/17-variations/valid/variation-among-events
