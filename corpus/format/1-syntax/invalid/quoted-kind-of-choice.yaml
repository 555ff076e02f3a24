title: A kind of choice is in quotes
why: A string never stands for the token that it spells.
requirements: [statement-syntax]
expect: invalid
lines: [31]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-x-and-divided-damage
