title: A player's choose line stops after the word choose
why: The line needs a choice next.
requirements: [statement-syntax]
expect: invalid
lines: [33]
check: 1
twin: format/5-causes/valid/player-chooses-for-a-spell
