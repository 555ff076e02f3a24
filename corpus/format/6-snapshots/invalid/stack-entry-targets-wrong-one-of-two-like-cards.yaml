title: A stack entry targets the wrong one of two like cards
why: A targeted object is compared by ID.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [37]
check: 6
twin: format/6-snapshots/valid/snapshot-names-right-one-of-two-like-cards
