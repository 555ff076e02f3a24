title: A stack entry swaps two modes
why: Choices compare in the order of their lines.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [32]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-two-modes-in-order
