title: A stack entry puts a choice after the targets
why: Choices and targets are one ordered list, not two.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
