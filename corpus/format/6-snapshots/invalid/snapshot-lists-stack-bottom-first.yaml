title: A snapshot lists the stack bottom first
why: The right entries in the wrong order are not the stack.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
