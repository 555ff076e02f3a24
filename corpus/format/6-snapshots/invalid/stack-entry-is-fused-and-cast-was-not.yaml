title: A stack entry is fused and the cast was not
why: Only the cast line makes a spell fused.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [36]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-fused-spell
