title: A variation among steps holds a bare event
why: An event needs a step above it inside the variation too.
requirements: [nesting]
expect: invalid
lines: [28]
check: 1
twin: format/17-variations/valid/variation-of-steps
