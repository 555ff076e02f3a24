title: A stack entry adds a second target
why: An entry shows no target that lacks a target line.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
