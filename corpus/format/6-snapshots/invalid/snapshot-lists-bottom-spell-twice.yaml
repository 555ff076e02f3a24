title: A snapshot lists the bottom spell twice
why: An entry beyond the end of the stack is a fault, though the object is on the stack.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
