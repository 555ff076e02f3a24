title: A stack entry leaves out a choice
why: An entry repeats the choices as well as the targets.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
