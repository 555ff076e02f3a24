title: An ability's stack entry has the wrong text
why: The text is compared.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-ability-in-full
