title: A cast alone is taken to change the controller
why: A card keeps its controller when it moves, whoever casts it.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [33]
check: 6
twin: format/6-snapshots/valid/snapshot-follows-change-of-spells-controller
