title: A snapshot is wrong with no gap before it
why: Only an incomplete line since the last keyframe excuses a snapshot.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [31]
check: 6
twin: format/6-snapshots/valid/snapshot-after-gap-is-not-compared
