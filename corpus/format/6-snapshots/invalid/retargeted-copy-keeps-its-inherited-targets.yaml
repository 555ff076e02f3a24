title: A retargeted copy keeps its inherited targets
why: The inherited targets go at the copy's first target line.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [44]
check: 6
twin: format/6-snapshots/valid/new-target-replaces-copys-inherited-ones
