title: A snapshot has no entries under a full stack
why: A bare stack line says that the stack is empty.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34, 35]
check: [6, 14, 1]
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
