title: An ability's stack entry names an ID that was never introduced, outside a gap
why: The snapshot is compared here, so the comparison has to cope with the unknown ID.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [38, 39]
check: [6, 3]
twin: format/6-snapshots/valid/two-like-triggers-wait-on-stack
