title: No Partial family excuses a wrong snapshot
why: None of the six families waives the comparison of a snapshot.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-is-right-under-every-waiver
