title: An ability's stack entry hides a known text
why: A question mark does not stand for a text that the ability has.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [34]
check: 6
twin: format/6-snapshots/valid/snapshot-shows-ability-in-full
