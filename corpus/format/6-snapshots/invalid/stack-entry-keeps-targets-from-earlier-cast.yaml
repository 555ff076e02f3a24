title: A stack entry keeps targets from an earlier cast
why: The targets of the first cast are gone after the second.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [45]
check: 6
twin: format/6-snapshots/valid/spell-cast-again-starts-afresh
