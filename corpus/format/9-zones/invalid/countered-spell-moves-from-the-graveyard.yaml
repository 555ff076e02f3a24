title: A countered spell moves from the graveyard without having gone there
why: A countered line moves nothing, so the spell is still on the stack.
requirements: [moves-from-current-zone]
expect: invalid
lines: [35]
check: 9
twin: format/5-causes/valid/spell-countered-by-a-spell
