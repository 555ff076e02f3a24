title: A stack entry shows a mode that was not chosen
why: An entry shows no choice that lacks a choose line.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [31]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-two-modes-in-order
