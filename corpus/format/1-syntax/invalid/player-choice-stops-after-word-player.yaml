title: A player choice stops after the word player
why: The line needs a player next.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-chosen-player
