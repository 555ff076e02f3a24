title: A stack entry has another card's name
why: The name is a field of the snapshot, so the stack line is at fault as well as the entry.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
