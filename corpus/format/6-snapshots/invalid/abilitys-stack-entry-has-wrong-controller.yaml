title: An ability's stack entry has the wrong controller
why: The controller of an ability is compared.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-ability-in-full
