title: A choice in a stack entry is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
