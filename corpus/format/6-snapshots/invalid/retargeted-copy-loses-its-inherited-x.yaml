title: A retargeted copy loses its inherited X
why: A target line drops the inherited targets, not the other choices.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [44]
check: 6
twin: format/6-snapshots/valid/new-target-replaces-copys-inherited-ones
