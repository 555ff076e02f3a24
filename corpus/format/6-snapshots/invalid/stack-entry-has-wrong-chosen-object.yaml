title: A stack entry has the wrong chosen object
why: The object in the entry is not the one on the choose line.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [38]
check: 6
twin: format/6-snapshots/valid/snapshot-repeats-chosen-object
