title: An unattach line has a stray token at its end
why: 'The statement is complete before #1, which is no cause, glyph or comment.'
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/5-causes/valid/equipment-unattached-by-a-spell
