title: A snapshot keeps a spell that has resolved
why: A spell that has moved to the graveyard is no longer listed.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [46]
check: 6
twin: format/6-snapshots/valid/countered-spell-leaves-middle-of-stack
