title: An ability's stack entry has the wrong target
why: An ability's list of choices is compared like a spell's.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-ability-in-full
