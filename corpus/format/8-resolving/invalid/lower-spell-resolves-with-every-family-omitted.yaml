title: A spell resolves from under another though every family is omitted
why: No family waives the order of the stack, not even priority.
requirements: [resolves-from-top]
expect: invalid
lines: [32]
check: 8
twin: format/8-resolving/valid/two-spells-resolve-last-in-first-out
