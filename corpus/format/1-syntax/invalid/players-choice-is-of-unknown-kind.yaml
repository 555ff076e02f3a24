title: A player's choice is of an unknown kind
why: A player has the same kinds of choice as an object, and first.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/player-chooses-for-a-spell
