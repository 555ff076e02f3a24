title: A closing bracket has a time
why: The closing bracket is part of the variation.
requirements: [variation-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/17-variations/valid/variation-among-events
