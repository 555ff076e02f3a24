title: A chosen X is negative
why: A chosen number has no sign.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
