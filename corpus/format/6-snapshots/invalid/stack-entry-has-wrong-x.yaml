title: A stack entry has the wrong X
why: The value of X is compared.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
