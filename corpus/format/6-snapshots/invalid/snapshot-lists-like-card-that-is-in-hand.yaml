title: A snapshot lists a like card that is in hand
why: Entries are matched by ID, not by name.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [37]
check: 6
twin: format/6-snapshots/valid/snapshot-names-right-one-of-two-like-cards
