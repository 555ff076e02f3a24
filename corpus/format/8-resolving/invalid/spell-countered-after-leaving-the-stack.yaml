title: A spell is countered after it has moved to the graveyard
why: The stack is not empty, but the countered object is no longer on it.
requirements: [resolves-from-top]
expect: invalid
lines: [35]
check: 8
twin: format/5-causes/valid/spell-countered-by-a-spell
