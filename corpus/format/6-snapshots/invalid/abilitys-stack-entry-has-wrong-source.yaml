title: An ability's stack entry has the wrong source
why: The source is compared by ID, even when the name is the same.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-ability-in-full
