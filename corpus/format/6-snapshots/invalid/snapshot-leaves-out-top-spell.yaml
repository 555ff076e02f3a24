title: A snapshot leaves out the top spell
why: Every object on the stack has an entry.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
