title: A line of a variation follows its closing bracket
why: A closing bracket has no children, and the variation has ended.
requirements: [nesting]
expect: invalid
lines: [34]
check: [1, 17]
twin: format/17-variations/valid/variation-among-events
