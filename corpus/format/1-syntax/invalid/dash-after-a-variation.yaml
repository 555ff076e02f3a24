title: The line after a closing bracket has a dash for its time
why: The dashes stop with the closing bracket.
requirements: [variation-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/17-variations/valid/variation-among-events
