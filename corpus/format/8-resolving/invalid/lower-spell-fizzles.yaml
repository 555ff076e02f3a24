title: A spell fizzles from under another
why: A spell fizzles when it would resolve, so it must be on top.
requirements: [resolves-from-top]
expect: invalid
lines: [36]
check: 8
twin: format/5-causes/valid/fizzle-with-a-cause
