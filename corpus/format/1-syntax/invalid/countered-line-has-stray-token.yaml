title: A countered line has a stray token at its end
why: 'The statement is complete before #1, which is no cause, glyph or comment.'
requirements: [statement-syntax]
expect: invalid
lines: [34]
check: 1
twin: format/5-causes/valid/spell-countered-by-a-spell
