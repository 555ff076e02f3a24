title: A creature blocks a player
why: A block names an object.
requirements: [statement-syntax]
expect: invalid
lines: [55]
check: 1
twin: format/1-syntax/valid/turn-with-all-twelve-steps
