title: A stack entry leaves out the face
why: A spell cast with a face has it in the snapshot.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [33]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-half-that-was-cast
