title: A stack entry has the wrong chosen creature type
why: The creature type in the entry is not the one on the choose line.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [31]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-chosen-creature-type
