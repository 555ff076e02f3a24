title: A spell resolves after it has moved to the graveyard
why: The stack is empty, so nothing is on top of it.
requirements: [resolves-from-top]
expect: invalid
lines: [35]
check: 8
twin: format/8-resolving/valid/two-spells-resolve-last-in-first-out
