title: No omitted family excuses a wrong snapshot
why: Omits waives no part of the comparison of a snapshot.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-is-right-in-record-that-omits-much
