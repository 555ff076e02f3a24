title: A stack entry swaps two targets
why: Targets compare in the order of their lines.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [36]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-fused-spell
