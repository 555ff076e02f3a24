title: An old life total has the damage already taken off
why: A damage line changes nothing, so the total is 20 until the life line.
requirements: [old-values-match]
expect: invalid
lines: [37]
check: 10
twin: format/5-causes/valid/spell-from-cast-to-graveyard
