title: A stack entry has the wrong amount for a target
why: A target's amount is compared.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
