title: A snapshot after a keyframe keeps a lost spell
why: Snapshots are compared again after the keyframe that ends a gap.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [43]
check: 6
twin: format/6-snapshots/valid/keyframe-after-gap-empties-stack
