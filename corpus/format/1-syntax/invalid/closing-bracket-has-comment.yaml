title: A closing bracket has a comment
why: A bracket line holds nothing else.
requirements: [variation-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/17-variations/valid/variation-among-events
