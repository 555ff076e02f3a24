title: A stack entry has the wrong chosen card name
why: The card name in the entry is not the one on the choose line.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [31]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-chosen-card-name
