title: A copy's second target replaces its first
why: Only the first target line on a copy drops targets; later ones append.
requirements: [snapshot-matches-stack]
expect: invalid
lines: [44]
check: 6
twin: format/6-snapshots/valid/new-target-replaces-copys-inherited-ones
