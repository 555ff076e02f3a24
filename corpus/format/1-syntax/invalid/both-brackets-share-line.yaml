title: Both brackets share a line
why: Each bracket has a line of its own.
requirements: [variation-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/17-variations/valid/variation-among-events
