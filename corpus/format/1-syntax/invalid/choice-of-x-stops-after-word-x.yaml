title: A choice of X stops after the word x
why: The line needs a number next.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
