title: A stack entry has the wrong mode
why: A mode is compared by its text.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [32]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-two-modes-in-order
