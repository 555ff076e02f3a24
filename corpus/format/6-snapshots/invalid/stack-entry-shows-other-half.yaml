title: A stack entry shows the other half
why: The face is compared by name.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [33]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-half-that-was-cast
