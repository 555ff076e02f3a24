title: A stack entry leaves out a hidden choice
why: A hidden choice is an item like any other.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [32]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-hidden-choice
