title: A spell resolves from under another
why: Only the top of the stack resolves.
requirements: [resolves-from-top]
expect: invalid
lines: [32]
check: 8
twin: format/8-resolving/valid/two-spells-resolve-last-in-first-out
