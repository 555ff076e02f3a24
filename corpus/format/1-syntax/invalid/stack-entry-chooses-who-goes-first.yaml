title: A stack entry chooses who goes first
why: That choice belongs to a player's statement alone.
requirements: [statement-syntax]
expect: invalid
lines: [36]
check: 1
twin: format/6-snapshots/valid/snapshot-repeats-chosen-player
