title: A stack entry leaves out its target
why: An entry repeats all of the object's targets.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
