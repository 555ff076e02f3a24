title: An unattach line has no space between a word and an ID
why: Tokens are exactly one space apart, whatever their kinds.
requirements: [statement-syntax]
expect: invalid
lines: [35]
check: 1
twin: format/5-causes/valid/equipment-unattached-by-a-spell
