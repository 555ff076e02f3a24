title: A spell moves from hand after it was cast
why: The cast line has already put the card on the stack.
requirements: [moves-from-current-zone]
expect: invalid
lines: [38]
check: 9
twin: format/5-causes/valid/spell-from-cast-to-graveyard
