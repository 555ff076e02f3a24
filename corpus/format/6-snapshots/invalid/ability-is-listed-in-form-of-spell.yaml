title: An ability is listed in the form of a spell
why: An ability's entry needs its kind, source and text.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-ability-in-full
