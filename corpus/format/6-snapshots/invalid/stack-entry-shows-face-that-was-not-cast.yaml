title: A stack entry shows a face that was not cast
why: A spell cast with no face has none in the snapshot.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [33]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-half-that-was-cast
