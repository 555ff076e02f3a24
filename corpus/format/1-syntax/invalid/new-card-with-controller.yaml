title: A new card has a controller in place of an owner
why: A required word is compared, not merely skipped.
requirements: [statement-syntax]
expect: invalid
lines: [47]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
