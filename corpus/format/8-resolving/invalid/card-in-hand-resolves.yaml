title: A card in hand resolves while a spell is on the stack
why: The stack has a top object, but it is another one.
requirements: [resolves-from-top]
expect: invalid
lines: [31]
check: 8
twin: format/8-resolving/valid/two-spells-resolve-last-in-first-out
