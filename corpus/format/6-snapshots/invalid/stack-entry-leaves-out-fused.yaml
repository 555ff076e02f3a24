title: A stack entry leaves out fused
why: A fused spell is marked in the snapshot.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [36]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-fused-spell
