title: An opening bracket has a comment
why: A bracket line holds nothing else.
requirements: [variation-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/17-variations/valid/variation-among-events
