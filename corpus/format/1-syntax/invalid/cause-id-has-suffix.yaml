title: A cause ID has characters after it
why: The whole token has to have the form, not just its start.
requirements: [statement-syntax]
expect: invalid
lines: [32]
check: [1, 5]
twin: format/5-causes/valid/creature-goaded-by-a-spell
