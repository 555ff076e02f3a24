title: A stack entry shows X as a number choice
why: The kind of a choice counts as well as its value.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
