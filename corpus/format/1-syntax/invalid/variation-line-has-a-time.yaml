title: A line inside a variation has a time
why: What did not happen has no time.
requirements: [variation-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/17-variations/valid/variation-among-events
