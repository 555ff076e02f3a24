title: A line stands under a closing bracket
why: A closed variation takes no more lines.
requirements: [nesting]
expect: invalid
lines: [34]
check: 1
twin: format/17-variations/valid/variation-among-events
