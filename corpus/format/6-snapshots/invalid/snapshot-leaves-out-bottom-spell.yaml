title: A snapshot leaves out the bottom spell
why: A snapshot that agrees as far as it goes is still too short.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [35]
check: 6
twin: format/6-snapshots/valid/snapshot-lists-two-spells-top-first
