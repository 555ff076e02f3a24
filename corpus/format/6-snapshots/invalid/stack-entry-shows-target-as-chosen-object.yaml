title: A stack entry shows a target as a chosen object
why: A choice of an object and a target are different items.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [37]
check: 6
twin: format/6-snapshots/valid/snapshot-names-right-one-of-two-like-cards
