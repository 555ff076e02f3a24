title: A spell fizzles after it has moved to the graveyard
why: The fizzle line comes first, while the spell is still on the stack.
requirements: [resolves-from-top]
expect: invalid
lines: [40]
check: 8
twin: format/5-causes/valid/fizzle-with-a-cause
