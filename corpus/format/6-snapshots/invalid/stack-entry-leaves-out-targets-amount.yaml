title: A stack entry leaves out a target's amount
why: A target with an amount differs from one without.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
