title: An opening bracket has a time
why: The opening bracket is part of the variation.
requirements: [variation-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/17-variations/valid/variation-among-events
