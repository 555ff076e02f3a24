title: A new card has no player after owner
why: The word owner needs a player after it.
requirements: [statement-syntax]
expect: invalid
lines: [21]
check: 1
twin: format/1-syntax/valid/commander-cast-from-command-zone
